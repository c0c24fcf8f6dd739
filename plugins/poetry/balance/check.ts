import { advice, placeProblems, problem } from "#language";
import { comparePaths, foldName, puzzleNameOf } from "#schemas";
import type { Complaint, Diagnostic, PluginInput, Program, Puzzle } from "#schemas";
import type { Texts } from "../lexicon/files.ts";
import { gradeNotFound, unfinishablePuzzle, unreachableGrade } from "./diagnostics.ts";
import { shortfallOf } from "./reach.ts";
import type { Shortfall } from "./reach.ts";
import { nameOf, sittingsInUse } from "./readers.ts";
import { sittingsOf } from "./sitting.ts";
import type { Sitting } from "./sitting.ts";
import type { PoemPuzzleType } from "./survey.ts";

export function fileOfPuzzle(texts: Texts, id: string): string {
  return [...texts.keys()].filter((path) => foldName(puzzleNameOf(path) ?? "") === id).sort(comparePaths)[0]!;
}

export function complaintOf(
  program: Program,
  { title }: Puzzle,
  sitting: Sitting,
  shortfall: Shortfall | undefined,
): Complaint | undefined {
  if (!shortfall) return undefined;
  if (shortfall.kind === "unfinishable") return unfinishablePuzzle({ title, cause: shortfall.cause });
  const name = nameOf(program, sitting.reader);
  if (shortfall.kind === "not-found") return gradeNotFound({ title, name, best: shortfall.best });
  return unreachableGrade({ title, name, ceiling: shortfall.ceiling, needed: sitting.config.rules.grade_S });
}

function checkPuzzle({ program, files }: PluginInput, puzzle: Puzzle, type: PoemPuzzleType): Diagnostic[] {
  const sittings = sittingsOf(puzzle, type);
  // The scripts are looked at only when there is something to report.
  if (!sittings.some(shortfallOf)) return [];
  const file = fileOfPuzzle(files.texts, puzzle.id);
  const text = files.texts.get(file)!;
  const firstLine = { from: 0, to: text.search(/\r?\n|$/) };
  const problems = sittingsInUse(program, sittings).flatMap((sitting) => {
    const complaint = complaintOf(program, puzzle, sitting, shortfallOf(sitting));
    if (!complaint) return [];
    const remedy = complaint.severity === "error" ? undefined : sitting.survey.remedy?.(sitting.config);
    return problem(complaint, firstLine, remedy ? [advice(remedy)] : []);
  });
  const distinct = new Map(problems.map((one) => [one.message, one]));
  return placeProblems([...distinct.values()], text, file);
}

/** Reports the puzzles of one type that cannot be finished or cannot give an S. It looks only at changed ones. */
export function checkBalance(
  input: PluginInput,
  type: PoemPuzzleType,
  faulty: WeakSet<object>,
): Diagnostic[] {
  return input.program.puzzles.flatMap((puzzle) =>
    puzzle.type === type.id && !faulty.has(puzzle.config as object) ? checkPuzzle(input, puzzle, type) : [],
  );
}
