import { NAME_PATTERN, foldName, isName } from "#schemas";
import type { Range } from "#schemas";
import { readArguments } from "./arguments.ts";
import { mergeConflict } from "./diagnostics.ts";
import { DIRECTIVES } from "./directives/index.ts";
import { NONE, readTail } from "./modifiers.ts";
import { Unreadable, failSyntax, problem, replaceFix, spellingFixes } from "./problem.ts";
import type { ProblemFix } from "./problem.ts";
import { readProse } from "./prose.ts";
import { isSpace, matchWord, refuseOddSpaces, trimRange, wordAt } from "./scan.ts";
import type { Dialect, LineStatement, Statement } from "./tree.ts";

/** A line of a script. The range leaves out its indent and trailing spaces. */
export interface SourceLine extends Range {
  line: number;
  indent: string;
}

export const SPEAKER = new RegExp(
  `^(${NAME_PATTERN})(?:[ \\t]*\\([ \\t]*(${NAME_PATTERN})[ \\t]*\\))?:[ \\t]`,
  "u",
);
const DIRECTIVE_NAME = new RegExp(`^@(?:else\\s+if(?![\\p{L}\\p{N}_])|${NAME_PATTERN})`, "iu");
const CONFLICT_MARKER = /^(?:<{7}|>{7}|\|{7})(?: |$)|^={7}$/;

export function plainTextFix({ from }: Range): ProblemFix {
  return replaceFix("Show the line as narration", { from, to: from }, "\\");
}

function readLine(source: string, { from, to, line, indent }: SourceLine): Statement {
  const speaker = SPEAKER.exec(source.slice(from, to));
  const start = speaker ? trimRange(source, from + speaker[0].length, to).from : from;
  const tail = readTail(source, { from: start, to }, {});
  const text = readProse(source, start, tail.to);
  const statement: LineStatement = {
    kind: "line",
    from,
    to,
    end: to,
    line,
    indent,
    modifiers: tail.modifiers,
    body: NONE,
    text,
  };
  if (!speaker) return statement;

  const [, name = "", expression] = speaker;
  statement.speaker = { text: name, from, to: from + name.length };
  if (expression) {
    const at = source.indexOf(expression, from + name.length);
    statement.expression = { text: expression, from: at, to: at + expression.length };
  }
  return statement;
}

function readOption(source: string, place: SourceLine, dialect: Dialect): Statement {
  const { from, to, line, indent } = place;
  const content = trimRange(source, from + 1, to);
  const tail = readTail(source, content, { kinds: dialect.optionKinds });
  if (tail.to === content.from) failSyntax("This option has no text for the player to choose.", place);
  const text = readProse(source, content.from, tail.to);
  return { kind: "option", from, to, end: to, line, indent, modifiers: tail.modifiers, body: NONE, text };
}

function readJump(source: string, place: SourceLine): Statement {
  const { from, to, line, indent } = place;
  const content = trimRange(source, from + 2, to);
  const tail = readTail(source, content, { isCode: true });
  const target = wordAt(source, { from: content.from, to: tail.to });
  if (!target.text) failSyntax("This jump does not say which scene it goes to.", place);
  if (!isName(target.text)) {
    refuseOddSpaces(target);
    failSyntax(`A jump takes the name of one scene, and "${target.text}" is not a name.`, target);
  }
  return { kind: "jump", from, to, end: to, line, indent, modifiers: tail.modifiers, body: NONE, target };
}

function readDirective(source: string, place: SourceLine, dialect: Dialect): Statement {
  const { from, to, line, indent } = place;
  const name = matchWord(DIRECTIVE_NAME, source, from, to);
  if (!name) return readLine(source, place);
  const id = foldName(name.text.slice(1)).replace(/\s+/, " ");
  const directive = DIRECTIVES.get(id) ?? dialect.directives?.get(id);
  if (!directive) {
    const known = [...DIRECTIVES.keys(), ...(dialect.directives?.keys() ?? [])].map((key) => `@${key}`);
    const isElseIf = /^@(elif|elseif|elsif)$/i.test(name.text);
    const fixes = isElseIf
      ? [replaceFix('Change it to "@else if"', name, "@else if")]
      : spellingFixes(name, known);
    failSyntax(`There is no direction called "${name.text}".`, name, [...fixes, plainTextFix(place)]);
  }
  const isCode = directive.parameters.every((parameter) => parameter.type !== "prose");
  const takesModifiers = directive.role !== "header" && !directive.hasBody;
  const tail = takesModifiers ? readTail(source, { from: name.to, to }, { isCode }) : { to, modifiers: NONE };
  const args = readArguments(directive, source, name, tail.to);
  return {
    kind: "directive",
    from,
    to,
    end: to,
    line,
    indent,
    modifiers: tail.modifiers,
    body: NONE,
    directive,
    args,
  };
}

export function emptyStatement(kind: "broken" | "separator", place: SourceLine): Statement {
  return { kind, ...place, end: place.to, modifiers: NONE, body: NONE };
}

export function readStatement(source: string, place: SourceLine, dialect: Dialect): Statement {
  const { from, to } = place;
  switch (source[from]) {
    case "*":
      if (to === from + 1 || isSpace(source[from + 1])) return readOption(source, place, dialect);
      break;
    case "-":
      if (source[from + 1] === ">") return readJump(source, place);
      if (source.slice(from, to) === "---") return emptyStatement("separator", place);
      break;
    case "@":
      return readDirective(source, place, dialect);
    case "<":
    case ">":
    case "|":
    case "=":
      if (CONFLICT_MARKER.test(source.slice(from, to))) throw new Unreadable(problem(mergeConflict(), place));
      if (/^==\s*(scene|date|ending)\b/i.test(source.slice(from, to))) {
        const fix = replaceFix("Remove the indent", { from: from - place.indent.length, to: from }, "");
        failSyntax("A line that starts a scene cannot be indented.", place, [fix]);
      }
  }
  return readLine(source, place);
}
