import type { LineStatement } from "#language";
import type { Op } from "#schemas";
import { checkLookAlikes } from "./look-alikes.ts";
import type { Scope } from "./scope.ts";
import { checkExpression } from "./stage.ts";
import { compileText } from "./text.ts";

/** Sets the scope's speaker, which a line's text and its `@if` call `char`. */
export function findSpeaker(scope: Scope, statement: LineStatement): void {
  if (statement.speaker) scope.speaker = scope.character(statement.speaker, statement);
}

export function compileLine(scope: Scope, statement: LineStatement, id: string): Op {
  const { speaker } = scope;
  const at = statement.line;
  const text = compileText(scope, statement.text.parts);
  checkLookAlikes(scope, statement);
  if (!statement.speaker) return { op: "line", at, id, text };
  const op: Op = { op: "line", at, id, text, speaker: speaker?.id ?? statement.speaker.text };
  if (speaker && statement.expression) op.expression = checkExpression(scope, speaker, statement.expression);
  return op;
}
