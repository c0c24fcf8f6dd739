import { create } from "zustand";
import { foldName, puzzleNameOf } from "#schemas";
import { useSelection } from "#ui";

export type Section = "grades" | "tastes" | "pool" | "scratch";

/** The choice of every puzzle at once. No puzzle can have this id. */
export const ALL_PUZZLES = "*";

interface BalanceState {
  section: Section;
  /** An id or `ALL_PUZZLES`. Until one is chosen, the first puzzle is shown. */
  puzzle?: string;
  /** The character whose grades are being explained, and in which puzzle. */
  why?: { reader: string; puzzle?: string };
  poem: string;
  /** Whose points for the scratch poem are listed. */
  listener?: string;
}

export const useBalance = create<BalanceState>(() => ({ section: "grades", poem: "" }));

// Opening a puzzle's file shows that puzzle's balance.
useSelection.subscribe(({ file = "" }) => {
  const name = puzzleNameOf(file);
  if (name) useBalance.setState({ puzzle: foldName(name) });
});

export function askWhy(reader: string, puzzle: string | undefined): void {
  useBalance.setState({ why: { reader, puzzle } });
}

export function tryPoem(words: readonly string[], listener: string, puzzle: string | undefined): void {
  useBalance.setState({ section: "scratch", why: undefined, poem: words.join(" "), listener, puzzle });
}
