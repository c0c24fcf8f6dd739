import { cellRange, columnIndex, parseTable, placeProblems, problem, readRecords, schema } from "#language";
import { foldName } from "#schemas";
import type { Award, Complaint, Diagnostic, Expr, Formulas } from "#schemas";
import { LABELS, labelKey, paidMark, type Achievement } from "./achievement.ts";
import type { AchievementRow } from "./format.ts";
import rowSchema from "./schema.json" with { type: "json" };

type Report = (column: string) => (complaint: Complaint) => void;

const YES = ["yes", "y", "true", "1", "x"];
const NO = ["no", "n", "false", "0"];

export function findTable(texts: ReadonlyMap<string, string>): string | undefined {
  return [...texts.keys()].find((path) => /^tables\/achievements\.csv$/i.test(path));
}

function findFault({ when, progress, goal, secret = "no" }: AchievementRow): [string, string] | undefined {
  if (progress !== undefined && goal === undefined) return ["progress", '"progress" needs a "goal".'];
  if (progress === undefined && goal !== undefined) return ["goal", '"goal" needs a "progress".'];
  if (when === undefined && progress === undefined) return ["id", 'This row needs a "when" or a "progress".'];
  return [...YES, ...NO].includes(foldName(secret)) ? undefined : ["secret", '"secret" must be yes or no.'];
}

function compileRow(row: AchievementRow, formulas: Formulas, at: Report): Achievement | undefined {
  const fault = findFault(row);
  if (fault) at(fault[0])(schema(fault[1]));
  const own = formulas.condition(row.when ?? "true", at("when"));
  const value = formulas.number(row.progress ?? "0", at("progress"));
  const reward = formulas.award(row.reward ?? "", at("reward"));
  if (fault || !own || !value || !reward) return undefined;

  const { goal } = row;
  const isFull: Expr = {
    kind: "binary",
    operator: ">=",
    left: value,
    right: { kind: "value", value: goal ?? 0 },
  };
  return {
    id: foldName(row.id),
    when: goal === undefined ? own : { kind: "binary", operator: "and", left: own, right: isFull },
    ...(goal !== undefined && { progress: { value, goal } }),
    ...(YES.includes(foldName(row.secret ?? "")) && { secret: true }),
    reward,
  };
}

export function readAchievements(
  file: string,
  text: string,
  formulas: Formulas,
): { data: Achievement[]; diagnostics: Diagnostic[]; labels: Record<string, string>; awards: Award[] } {
  const table = parseTable(text, "id");
  const { records, problems } = readRecords<AchievementRow>(table, rowSchema);
  const labels: Record<string, string> = {};
  const achievements = new Map<string, Achievement>();
  for (const { value, row } of records) {
    const at: Report = (column) => (complaint) =>
      problems.push(problem(complaint, cellRange(table, row, columnIndex(table, column))));
    const achievement = compileRow(value, formulas, at);
    if (!achievement) continue;
    for (const part of LABELS)
      if (value[part] !== undefined) labels[labelKey(achievement, part)] = value[part];
    if (achievements.has(achievement.id)) at("id")(schema(`A row above this one has the id "${value.id}".`));
    else achievements.set(achievement.id, achievement);
  }
  const data = [...achievements.values()];
  const awards = data
    .filter(({ reward }) => reward.length > 0)
    .map((one): Award => ({ paid: paidMark(one), when: one.when, reward: one.reward }));
  return { data, awards, labels, diagnostics: placeProblems(problems, text, file) };
}
