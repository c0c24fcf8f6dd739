import { advice, placeProblems, problem } from "#language";
import { comparePaths, foldName, puzzleNameOf } from "#schemas";
import type { Complaint, Diagnostic, PluginInput, Program, Puzzle } from "#schemas";
import { wordSheetsIn } from "../lexicon/files.ts";
import type { Texts } from "../lexicon/files.ts";
import { gradeNotFound, unfinishablePuzzle, unreachableGrade } from "./diagnostics.ts";
import { searchedShortfallOf, shortfallOf } from "./reach.ts";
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

type Shortfalls = ReadonlyMap<Sitting, Shortfall | undefined>;

function report({ program, files }: PluginInput, puzzle: Puzzle, shortfalls: Shortfalls): Diagnostic[] {
  // The scripts are looked at only when there is something to report.
  if (![...shortfalls.values()].some(Boolean)) return [];
  const file = fileOfPuzzle(files.texts, puzzle.id);
  const text = files.texts.get(file)!;
  const firstLine = { from: 0, to: text.search(/\r?\n|$/) };
  const problems = sittingsInUse(program, [...shortfalls.keys()]).flatMap((sitting) => {
    const complaint = complaintOf(program, puzzle, sitting, shortfalls.get(sitting));
    if (!complaint) return [];
    if (wordSheetsIn(files.texts).length === 0 && complaint.severity === "error") {
      const cause = "The project has no words yet.";
      return problem(unfinishablePuzzle({ title: puzzle.title, cause }), firstLine, [
        advice('Choose "Add the starter words" in Puzzles or Words'),
      ]);
    }
    const remedy = complaint.severity === "error" ? undefined : sitting.survey.remedy?.(sitting.config);
    return problem(complaint, firstLine, remedy ? [advice(remedy)] : []);
  });
  const distinct = new Map(problems.map((one) => [one.message, one]));
  return placeProblems([...distinct.values()], text, file);
}

/** Reports the puzzles that are proven not to be finished or not to give an S. It looks only at changed ones. */
export function checkBalance(input: PluginInput, puzzles: Puzzle[], type: PoemPuzzleType): Diagnostic[] {
  return puzzles.flatMap((puzzle) => {
    const shortfalls = new Map(sittingsOf(puzzle, type).map((sitting) => [sitting, shortfallOf(sitting)]));
    return report(input, puzzle, shortfalls);
  });
}

/** Reports those in which a search finds no S. */
export async function searchBalance(
  input: PluginInput,
  puzzles: Puzzle[],
  type: PoemPuzzleType,
): Promise<Diagnostic[]> {
  // All are seated before the first wait, after which a newer compile may have replaced them.
  const seated = puzzles.map((puzzle) => ({ puzzle, sittings: sittingsOf(puzzle, type) }));
  const diagnostics: Diagnostic[] = [];
  for (const { puzzle, sittings } of seated) {
    const shortfalls = new Map<Sitting, Shortfall | undefined>();
    for (const sitting of sittings) shortfalls.set(sitting, await searchedShortfallOf(sitting));
    diagnostics.push(...report(input, puzzle, shortfalls));
  }
  return diagnostics;
}
