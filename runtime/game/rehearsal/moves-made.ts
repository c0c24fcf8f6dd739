import type { Move } from "#schemas";
import type { Game } from "../game.ts";
import { passingInput, pastWaits } from "../moves.ts";
import { trailOf } from "./route.ts";

/** Adds a move to a list, as part of the last one if both only read. */
export function addMove(moves: Move[], move: Move): void {
  const last = moves.at(-1);
  if (move.type === "read" && last?.type === "read")
    moves[moves.length - 1] = { type: "read", lines: last.lines + move.lines };
  else moves.push(move);
}

/** All that has been done in a game since its start. A game that was loaded has no such list. */
export function movesOf({ origin, moment }: Game): Move[] | undefined {
  if (!origin.options) return undefined;
  const { personas = {} } = origin.options;
  const moves: Move[] = Object.keys(personas).length > 0 ? [{ type: "set", values: personas }] : [];
  for (const { input, stop } of trailOf(pastWaits(moment))) {
    if (input.type !== "next") moves.push(input);
    else if (stop.node?.code[stop.pc]?.op === "line") addMove(moves, { type: "read", lines: 1 });
  }
  return moves;
}

/** The first moves of a list. Each line that is read is a turn, and so is each other move. */
export function movesUpTo(moves: readonly Move[], turns: number): Move[] {
  let left = turns;
  return moves.flatMap((move) => {
    if (left <= 0) return [];
    const made = move.type === "read" ? { ...move, lines: Math.min(left, move.lines) } : move;
    left -= made.type === "read" ? made.lines : 1;
    return made;
  });
}

export function makeMoves(game: Game, moves: readonly Move[]): void {
  const passWaits = (): void => {
    while (game.moment.prompt.type === "wait") game.act(passingInput(game.moment)!);
  };
  for (const move of moves) {
    for (let left = move.type === "read" ? move.lines : 1; left > 0; left--) {
      passWaits();
      if (!game.act(move.type === "read" ? { type: "next" } : move)) return;
    }
  }
  if (moves.length > 0) passWaits();
}
