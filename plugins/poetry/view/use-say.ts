import { usePlayerState } from "#player";
import { fillIn } from "#schemas";
import { textId } from "../puzzles/index.ts";
import type { Phrase, Wording } from "../puzzles/index.ts";

/** Gives a label of the desk, or a text from a puzzle's file or a table, in the player's language. */
export type Say = (wording: Wording, values?: Phrase["values"]) => string;

export function useSay(): Say {
  const labels = usePlayerState(({ program }) => program.labels);
  return (wording, values) => {
    const source = typeof wording === "string" ? wording : wording[values?.count === 1 ? 0 : 1];
    return fillIn(labels?.[textId(source)] ?? source, values);
  };
}
