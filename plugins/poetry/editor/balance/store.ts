import { create } from "zustand";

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

export function askWhy(reader: string, puzzle: string | undefined): void {
  useBalance.setState({ why: { reader, puzzle } });
}

export function tryPoem(words: readonly string[], listener: string, puzzle: string | undefined): void {
  useBalance.setState({ section: "scratch", why: undefined, poem: words.join(" "), listener, puzzle });
}
