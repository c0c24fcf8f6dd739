import type { Complaint } from "#schemas";
import type { Gap } from "./gaps.ts";
import type { Likeness } from "./likeness.ts";
import type { MixKind } from "./mix.ts";
import type { Reason } from "./reasons.ts";
import type { ScratchScore, ScratchWords } from "./scratch.ts";
import type { Standing } from "./trial.ts";
import type { Loss } from "./why.ts";

/** Work that is done in slices: ask again until `progress` is 1. */
export interface Gradual {
  progress?: number;
}

export interface Reader {
  id: string;
  name: string;
}

export interface PuzzleEntry {
  id: string;
  title: string;
  file: string;
}

export interface GradeRow extends Reader, Pick<Standing, "tallies"> {
  best?: number;
  worst?: number;
  /** Why an S is out of reach. */
  problem?: Complaint;
}

export interface GradesReport extends Gradual {
  puzzles: (PuzzleEntry & { rows: GradeRow[] })[];
}

export interface WhyReport extends Gradual, Reader {
  /** These are missing without a puzzle that this character judges. */
  puzzle?: PuzzleEntry;
  standing?: Standing;
  verdict?: string;
  reasons: Reason[];
  losses: Loss[];
  liked: string[];
  disliked: string[];
}

export interface PoolReport extends Gradual {
  /** False if the mix is that of all words, because no puzzle is chosen or its type has no pool. */
  isPuzzles: boolean;
  mix: Record<MixKind, { count: number; words: string[] }>;
  gaps: Gap[];
}

export interface ScratchReport extends Gradual, Omit<ScratchWords, "words"> {
  scores: (Reader & ScratchScore)[];
}

/** Each takes a puzzle's id, or none for the whole project. */
export interface BalanceJobs {
  balancePuzzles(args: object): Gradual & { puzzles: PuzzleEntry[] };
  balanceGrades(args: { puzzle?: string }): GradesReport;
  balanceWhy(args: { puzzle?: string; reader: string }): WhyReport;
  balanceLikeness(args: object): Gradual & { pairs: Likeness[] };
  balancePool(args: { puzzle?: string }): PoolReport;
  balanceScratch(args: { puzzle?: string; poem: string }): ScratchReport;
}

declare module "#pipeline" {
  interface Jobs extends BalanceJobs {}
}
