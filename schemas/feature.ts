import type { Expr } from "./code.ts";
import type { Complaint, Diagnostic } from "./diagnostic.ts";
import type { Program, ShownText, Variable } from "./program.ts";
import type { PuzzleProject } from "./puzzle.ts";

/** New values for variables of the profile, worked out in order. */
export type Reward = { variable: string; value: Expr }[];

/** A reward that a game pays by itself, at the first line, direction or choice where `when` holds. */
export interface Award {
  /** Names a variable of the profile that the compiler adds, so that it is paid once. */
  paid: string;
  when: Expr;
  reward: Reward;
}

/** What a feature's view does to a puzzle's result, so that taking an outcome without the view does the same. */
export interface PuzzleRule {
  puzzles: string[];
  when?: Expr;
  /** It applies only if the player has turned it on. No route does, and every proof allows for it. */
  isOptional?: boolean;
  /** Scales what the reader gains. Of the rules that apply as the puzzle starts, the last counts. */
  gains?: number;
  /** Made after the outcome, if `when` holds then. */
  changes?: Reward;
  /** A text variable that is given the reader's id. */
  reader?: string;
}

/** Compiles the cells of a table in the story's language. A cell with a mistake is reported, and gives nothing. */
export interface Formulas {
  condition(text: string, report: (complaint: Complaint) => void): Expr | undefined;
  number(text: string, report: (complaint: Complaint) => void): Expr | undefined;
  /** Changes as `@set` writes them, parted by ";": `ink += 5; has_seal = true`. */
  reward(text: string, report: (complaint: Complaint) => void): Reward | undefined;
  /** The same, for an `Award`. Proofs follow an award, and let what any other reward changes have any value. */
  award(text: string, report: (complaint: Complaint) => void): Reward | undefined;
}

export interface FeatureProject extends PuzzleProject {
  /** The same object until project.yaml or cast.yaml changes. */
  formulas: Formulas;
  /** Without its features. */
  program: Program;
}

/** A system around the story, such as achievements. A game holds its script and data only if the project uses it. */
export interface Feature<Data = unknown> {
  id: string;
  /** Its scripts and style sheets, as for a `PuzzleType`. */
  resources: string[];
  /** The ids of the screens that its script adds, which `@screen` can open. */
  screens?: string[];
  /** What it declares for scripts. Each name has a dot, as in "profile.level". */
  variables?(project: PuzzleProject): Variable[];
  isUsed(project: PuzzleProject): boolean;
  /**
   * Called once for each open project. The build runs after every edit: give the same `data`, which is plain
   * JSON, until its sources change. `resources` are any that this project needs besides the feature's own.
   * `labels` are the words that a locale can translate, and change only with `data`.
   */
  createBuild(): (project: FeatureProject) => {
    data: Data;
    diagnostics: Diagnostic[];
    resources?: string[];
    labels?: Record<string, string>;
    texts?: ShownText[];
    /** These two also change only with `data`. */
    awards?: Award[];
    puzzleRules?: PuzzleRule[];
  };
}

/** The scripts and style sheets that a game loads after the player, in order. */
export function resourcesOf({ puzzles = [], features = [], variables = [] }: Partial<Program>): string[] {
  const isLong = features.length > 0 || variables.some(({ keep }) => keep);
  const own = [...puzzles, ...features].flatMap(({ resources = [] }) => resources);
  return [...new Set([...(isLong ? ["long-game.css", "long-game.js"] : []), ...own])];
}

export function rulesOf({ puzzleRules = [] }: Program, puzzle: string): PuzzleRule[] {
  return puzzleRules.filter(({ puzzles }) => puzzles.includes(puzzle));
}
