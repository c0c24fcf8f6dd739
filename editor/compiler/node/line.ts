import { plainTextFix, replaceFix } from "#language";
import type { LineStatement } from "#language";
import { NAME_PATTERN, foldName } from "#schemas";
import type { Op } from "#schemas";
import { looksLikeDialogue, looksLikeJump } from "../diagnostics.ts";
import type { Scope } from "./scope.ts";
import { checkExpression } from "./stage.ts";
import { compileText } from "./text.ts";

const ALMOST_DIALOGUE = new RegExp(`^(${NAME_PATTERN})\\s*(\\([^)]*\\)\\s*)?[:：]\\s*(?=\\S)`, "u");

const ALMOST_JUMP = new RegExp(`^(→|⟶|➔|[–—=]>|-->)\\s*(${NAME_PATTERN})(?:$|\\s+@)`, "u");

function checkArrow(scope: Scope, statement: LineStatement): void {
  const [, arrow, name] = ALMOST_JUMP.exec(scope.textOf(statement)) ?? [];
  if (!arrow || !name) return;
  const range = { from: statement.from, to: statement.from + arrow.length };
  scope.report(looksLikeJump(name), range, [
    replaceFix("Make it a jump", range, "->"),
    plainTextFix(statement),
  ]);
}

function checkNarration(scope: Scope, statement: LineStatement): void {
  checkArrow(scope, statement);
  const match = ALMOST_DIALOGUE.exec(scope.textOf(statement));
  const id = match?.[1];
  if (!match || !id || !scope.declarations.cast.has(foldName(id))) return;
  const range = { from: statement.from, to: statement.from + match[0].length };
  const fixes = match[2] ? [] : [replaceFix("Make it dialogue", range, `${id}: `)];
  scope.report(looksLikeDialogue(id), range, [...fixes, plainTextFix(statement)]);
}

/** Sets the scope's speaker, which a line's text and its `@if` call `char`. */
export function findSpeaker(scope: Scope, statement: LineStatement): void {
  if (statement.speaker) scope.speaker = scope.character(statement.speaker, statement);
  else checkNarration(scope, statement);
}

export function compileLine(scope: Scope, statement: LineStatement, id: string): Op {
  const { speaker } = scope;
  const at = statement.line;
  const text = compileText(scope, statement.text.parts);
  if (!statement.speaker) return { op: "line", at, id, text };
  const op: Op = { op: "line", at, id, text, speaker: speaker?.id ?? statement.speaker.text };
  if (speaker && statement.expression) op.expression = checkExpression(scope, speaker, statement.expression);
  return op;
}
