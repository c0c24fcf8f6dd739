import { advice, columnIndex, parseTable, placeProblems, problem } from "#language";
import { defineDiagnostic, foldName, sameItems } from "#schemas";
import type { Diagnostic, PluginInput } from "#schemas";
import { FEATURE, labelsOf, type Achievement } from "./achievement.ts";
import { findTable } from "./table.ts";

export const neverEarned = defineDiagnostic<string>({
  code: "never-earned",
  severity: "warning",
  summary: "It is proved that no playthrough, first or later, meets an achievement's condition.",
  message: (name) => `"${name}" can never be earned: no playthrough meets its condition.`,
  example: {
    wrong: { "tables/achievements.csv": "id,title,when\nrich,Rich,coins >= 5\n" },
    fixed: { "tables/achievements.csv": "id,title,when\nrich,Rich,coins >= 3\n" },
  },
});

const proofs = new WeakMap<PluginInput["plot"], { basis: unknown[]; possible: boolean[] }>();

/** The proof takes half a second in a long story, and new words do not change it. */
async function findPossible({ program, plot }: PluginInput, achievements: Achievement[]): Promise<boolean[]> {
  const basis = [program.features, program.puzzles];
  const known = proofs.get(plot);
  if (known && sameItems(known.basis, basis)) return known.possible;
  const { canEverHold } = await import("#analysis");
  const conditions = achievements.map(({ when }) => when);
  const possible = canEverHold(program, conditions);
  proofs.set(plot, { basis, possible });
  return possible;
}

export async function findNeverEarned(input: PluginInput): Promise<Diagnostic[]> {
  const { files, program } = input;
  const achievements = program.features?.find(({ id }) => id === FEATURE)?.data as Achievement[] | undefined;
  const file = findTable(files.texts);
  if (!achievements?.length || file === undefined) return [];
  const possible = await findPossible(input, achievements);

  const table = parseTable(files.texts.get(file)!, "id");
  const column = columnIndex(table, "id");
  const problems = achievements.flatMap((achievement, index) => {
    const { id } = achievement;
    if (possible[index]) return [];
    const row = table.rows.find(({ cells }) => foldName(cells[column]?.trim() ?? "") === id)!;
    return problem(neverEarned(labelsOf(program, achievement).title ?? id), row, [
      advice("Ask for less, or add a line that gives more"),
    ]);
  });
  return placeProblems(problems, table.text, file);
}
