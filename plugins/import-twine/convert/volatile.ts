import { someCode } from "../markup/code.ts";
import type { Code } from "../markup/code.ts";
import { walkPieces } from "../markup/pieces.ts";
import type { Case, Piece } from "../markup/pieces.ts";
import type { Parsed } from "../parse.ts";

/** Whether these pieces always go to another passage. */
export function leaves(pieces: readonly Piece[]): boolean {
  return pieces.some((piece) => {
    if (piece.kind === "if")
      return !piece.cases.at(-1)?.when && piece.cases.every(({ body }) => leaves(body));
    return piece.kind === "goto" || piece.kind === "restart" || (piece.kind === "hook" && leaves(piece.body));
  });
}

/** A list's items and a record's fields count as the list or the record. */
function rootOf(code: Code): string | undefined {
  if (code.kind === "op") return code.args[0] && rootOf(code.args[0]);
  return code.kind === "variable" ? code.name.replace(/ (has .*|count)$/s, "") : undefined;
}

/** The cases whose condition rolls dice, or reads a variable that changes before the player leaves the page. */
export function findVolatile(pieces: Piece[], passages: ReadonlyMap<string, Parsed>): Set<Case> {
  const lastWrites = new Map<string | undefined, number>();
  const reads = new Map<Case, number>();
  const called = new Map<string, number>();
  let clock = 0;
  const write = (target: Code, time: number): void => {
    lastWrites.set(rootOf(target), Math.max(time, lastWrites.get(rootOf(target)) ?? 0));
  };
  const call = (name: string, time: number): void => {
    if ((called.get(name) ?? -1) >= time) return;
    called.set(name, time);
    walkPieces(passages.get(name)?.pieces ?? [], (piece) => {
      if (piece.kind === "set") write(piece.target, time);
      if (piece.kind === "include" && piece.target.kind === "value") call(String(piece.target.value), time);
    });
  };
  const visit = (list: Piece[], isLater: boolean): void => {
    for (const piece of list) {
      clock++;
      if (piece.kind === "set") write(piece.target, isLater ? Infinity : clock);
      if (piece.kind === "step" && piece.step.kind === "call")
        call(piece.step.scene, isLater ? Infinity : clock);
      if (piece.kind === "hook") visit(piece.body, isLater);
      if (piece.kind === "link" && !leaves(piece.body)) visit(piece.body, true);
      if (piece.kind !== "if") continue;
      for (const one of piece.cases) reads.set(one, clock);
      for (const { body } of piece.cases) visit(body, isLater);
    }
  };
  visit(pieces, false);
  const changesAfter =
    (time: number) =>
    (code: Code): boolean =>
      code.kind === "op"
        ? code.name === "random"
        : code.kind === "variable" && (lastWrites.get(rootOf(code)) ?? 0) > time;
  return new Set(
    [...reads].filter(([{ when }, time]) => when && someCode(when, changesAfter(time))).map(([one]) => one),
  );
}
