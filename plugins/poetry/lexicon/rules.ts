import { foldColumn, parseTable, problem, readRecords, schema } from "#language";
import type { Row } from "#language";
import ruleRowSchema from "../formats/json/rule-row.schema.json";
import type { RuleRow } from "../formats/rows.ts";
import { DEFAULT_RULES, GRADES, gradeFloor } from "../scoring/index.ts";
import type { Rules } from "../scoring/index.ts";
import { cellOf, notOneOf, repeatedRow, withColumns } from "./cells.ts";
import type { Read } from "./cells.ts";

const SETTINGS = Object.keys(DEFAULT_RULES) as (keyof Rules)[];
const ROW_SCHEMA = withColumns(ruleRowSchema, []);

/** The defaults, with what tables/scoring.csv changes. */
export function readRules(text: string): Read<Rules> {
  const table = parseTable(text, "setting");
  const { records, problems } = readRecords<RuleRow>(table, ROW_SCHEMA);
  const rules = { ...DEFAULT_RULES };
  const rows = new Map<string, Row>();
  for (const { value, row } of records) {
    const setting = SETTINGS.find((name) => foldColumn(name) === foldColumn(value.setting));
    if (!setting) {
      problems.push(notOneOf(table, cellOf(table, row, "setting"), value.setting, SETTINGS));
    } else if (rows.has(setting)) {
      problems.push(repeatedRow(table, row, "setting", setting));
    } else {
      rules[setting] = value.value;
      rows.set(setting, row);
    }
  }
  for (const [index, worse] of GRADES.slice(1).entries()) {
    const better = GRADES[index]!;
    const row = rows.get(`grade_${better}`) ?? rows.get(`grade_${worse}`);
    if (!row || gradeFloor(better, rules) > gradeFloor(worse, rules)) continue;
    const cause = `The grade ${better} has to start at a higher score than ${worse}.`;
    problems.push(problem(schema(cause), cellOf(table, row, "value")));
  }
  return { value: rules, problems };
}
