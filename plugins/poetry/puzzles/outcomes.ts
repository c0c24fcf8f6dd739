import { schema } from "#language";
import { GRADES, foldName } from "#schemas";
import type { Grade, PuzzleGain, PuzzleOutcome, PuzzleReport, Variable } from "#schemas";
import { affinityGain, gradeFloor } from "../scoring/index.ts";
import type { PoemContext } from "./context.ts";
import type { PoemFile } from "./format.ts";

export const POEM_VARIABLES: Variable[] = [
  { name: "poem.word", type: "text", start: "" },
  { name: "poem.favourite", type: "text", start: "", holds: "id" },
];

function gainsOf(file: PoemFile, { lexicon, stats }: PoemContext, grade: Grade): PuzzleGain[] {
  if (file.gains)
    return Object.entries(file.gains).flatMap(([name, byGrade]) => {
      const stat = stats.get(foldName(name));
      return stat === undefined ? [] : { stat, reader: byGrade[grade] ?? 0, others: 0 };
    });
  const stat = stats.get("affinity");
  const { primary, others } = affinityGain(grade, lexicon.rules);
  return stat === undefined
    ? []
    : [{ stat, reader: Math.round(primary), others: file.private ? 0 : Math.round(others) }];
}

/** One outcome for each grade, best first. Its score is the middle of that grade's span. */
export function poemOutcomes(file: PoemFile, context: PoemContext, report: PuzzleReport): PuzzleOutcome[] {
  const { rules } = context.lexicon;
  for (const name of Object.keys(file.gains ?? {}))
    if (!context.stats.has(foldName(name)))
      report(schema(`project.yaml has no number called "${name}" under "stats".`), "gains", name);
  return GRADES.map((grade, index) => {
    const ceiling = index === 0 ? 100 : gradeFloor(GRADES[index - 1]!, rules);
    return {
      label: `Grade ${grade}`,
      sets: [
        { variable: "poem.score", value: Math.floor((gradeFloor(grade, rules) + ceiling) / 2) },
        { variable: "poem.grade", value: grade },
        ...POEM_VARIABLES.map(({ name, start }) => ({ variable: name, value: start })),
      ],
      gains: gainsOf(file, context, grade),
    };
  });
}
