import { spellingFixes, wordArgument } from "#language";
import type { DirectiveStatement, Parameter, Word } from "#language";
import { foldName, mediaTypeOf } from "#schemas";
import type { Character, DirectionArgs } from "#schemas";
import { unknownExpression, unknownScreen } from "../diagnostics.ts";
import type { Scope } from "./scope.ts";

/** Checks an expression against the cast, notes the picture that it needs, and returns its folded name. */
function checkPicture(scope: Scope, character: Character, word: Word): string {
  const expression = foldName(word.text);
  if (character.expressions.length === 0 || character.expressions.includes(expression)) {
    scope.refer("asset", word, "read", `cast/${foldName(character.id)}/${expression}`);
  } else {
    const complaint = unknownExpression({ character: character.name, expression: word.text });
    scope.report(complaint, word, spellingFixes(word, character.expressions));
  }
  return expression;
}

export function checkExpression(scope: Scope, character: Character, word: Word): string {
  scope.refer("expression", word, "read", foldName(`${character.id}.${word.text}`));
  return checkPicture(scope, character, word);
}

function checkAsset(scope: Scope, parameter: Parameter & { type: "asset" }, word: Word): string | null {
  const hasExtension = word.text.includes(".") && mediaTypeOf(word.text) !== undefined;
  const name = foldName(hasExtension ? word.text.slice(0, word.text.lastIndexOf(".")) : word.text);
  if (parameter.allowsNone && name === "none") return null;
  return scope.refer("asset", word, "read", `${parameter.folder}/${name}`);
}

function checkScreen(scope: Scope, word: Word): string {
  const { screens = [] } = scope.declarations;
  const id = foldName(word.text);
  if (!screens.includes(id))
    scope.reportUnknown(unknownScreen(word.text), word, spellingFixes(word, screens));
  return id;
}

/** Compiles any stage direction from its declaration. It gives nothing when a character is unknown. */
export function compileDirection(scope: Scope, statement: DirectiveStatement): DirectionArgs | undefined {
  const args: DirectionArgs = {};
  let character: Character | undefined;
  for (const parameter of statement.directive.parameters) {
    const word = wordArgument(statement, parameter.name);
    if (parameter.type === "expression" && character) {
      const usual = character.expressions[0];
      if (word) args[parameter.name] = checkExpression(scope, character, word);
      else if (usual)
        checkPicture(scope, character, { ...wordArgument(statement, "character")!, text: usual });
    }
    if (!word || parameter.type === "expression") continue;
    if (parameter.type === "character") {
      const meansEveryone =
        parameter.optional && foldName(word.text) === "all" && !scope.declarations.cast.has("all");
      if (meansEveryone) continue;
      character = scope.character(word);
      if (!character) return undefined;
      args[parameter.name] = character.id;
    } else if (parameter.type === "screen") {
      args[parameter.name] = checkScreen(scope, word);
    } else if (parameter.type === "asset") {
      args[parameter.name] = checkAsset(scope, parameter, word);
    } else {
      args[parameter.name] = parameter.type === "number" ? Number(word.text) : word.text;
    }
  }
  return args;
}
