import type { Complaint } from "./diagnostic.ts";
import type { ProjectFile } from "./formats/project.ts";
import type { Character, Puzzle, PuzzleOutcome, Variable } from "./program.ts";

/** Best first. */
export const GRADES = ["S", "A", "B", "C", "D", "F"] as const;
export type Grade = (typeof GRADES)[number];

/** "best" and "worst" search for the extremes. The others play as such a person would. */
export type PuzzlePlayer = "worst" | "random" | "casual" | "expert" | "best";

export interface PuzzlePlay {
  /** The id after `for` in `@puzzle`. */
  character?: string;
  player: PuzzlePlayer;
  seed: number;
}

/** One finished go at a puzzle. */
export interface PuzzleResult {
  /** From 0 to 100. */
  score: number;
  grade: Grade;
  /** They add up to `score`, before it is rounded and held in its range. `words` are indexes in `words`. */
  parts: { source: string; name: string; words: number[]; points: number }[];
  /** The text that was made, if the puzzle makes one. */
  lines: string[];
  words: string[];
  combos: string[];
}

/** What a puzzle may depend on. Scripts are no part of it. */
export interface PuzzleProject {
  texts: ReadonlyMap<string, string>;
  /** These three stay the same objects until project.yaml or cast.yaml changes. Keys are folded names. */
  settings: ProjectFile;
  cast: ReadonlyMap<string, Character>;
  variables: ReadonlyMap<string, Variable>;
}

/** Reports a mistake at the value that these keys lead to in the puzzle's file. */
export type PuzzleReport = (complaint: Complaint, ...path: (string | number)[]) => void;

export type BuiltPuzzle<Config> = Pick<Puzzle, "outcomes" | "audience" | "texts"> & { config: Config };

/** A kind of puzzle. A file in puzzles/ names it under `type`. */
export interface PuzzleType<File = unknown, Config = unknown, Context = unknown> {
  id: string;
  label: string;
  summary: string;
  /** The JSON Schema of its file, with `type` and `title`. It drives the checks and the editor's form. */
  schema: Record<string, unknown>;
  /** The settings of a new file, besides `type` and `title`. */
  starter: Record<string, unknown>;
  /** What a project needs first. The editor shows `lack` on the puzzle's page, with a button for that command. */
  setUp?: { isNeeded(texts: PuzzleProject["texts"]): boolean; lack: string; action: string; command: string };
  /** What its view needs in a web game, in order: files of puzzles/ beside player.js, built from a plugin's chunk.ts. */
  resources?: string[];
  /** What it sets besides `poem.score` and `poem.grade`. Each name starts with "poem.". */
  variables?: Variable[];
  /** Runs after every edit. A puzzle is built again only when its file changes, or this gives another value. */
  context: (project: PuzzleProject) => Context;
  /** `file` has passed the schema. The config must be plain JSON. */
  build(file: File, context: Context, report: PuzzleReport): BuiltPuzzle<Config>;
  /** Plays it with no view. Undefined if that player finds no way to finish it. */
  play?(config: Config, play: PuzzlePlay): PuzzleResult | undefined;
}

/** The name of the puzzle that a path holds, as written. */
export function puzzleNameOf(path: string): string | undefined {
  return /^puzzles\/(?:.+\/)?([^/]+)\.ya?ml$/i.exec(path)?.[1];
}

export interface Addition {
  variable: string;
  amount: number;
}

/** What an outcome adds to characters' stats, when the puzzle was played for `character`. */
export function additionsOf(
  { audience = [] }: Puzzle,
  { gains = [] }: Pick<PuzzleOutcome, "gains">,
  character: string | undefined,
): Addition[] {
  const witnesses = audience.filter((id) => id !== character);
  return gains
    .flatMap(({ stat, reader, others }) => [
      ...(character === undefined ? [] : [{ variable: `${character}.${stat}`, amount: reader }]),
      ...witnesses.map((id) => ({ variable: `${id}.${stat}`, amount: others })),
    ])
    .filter(({ amount }) => amount !== 0);
}

/** A loss, and what the others gain, stay as they are. */
export function scaleGains(gains: PuzzleOutcome["gains"], factor: number): PuzzleOutcome["gains"] {
  if (factor === 1) return gains;
  return gains?.map((gain) =>
    gain.reader > 0 ? { ...gain, reader: Math.round(gain.reader * factor) } : gain,
  );
}
