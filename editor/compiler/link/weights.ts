import {
  cellRange,
  parseFormula,
  parseTable,
  placeProblems,
  problem,
  readRecords,
  schema,
  spellingFixes,
} from "#language";
import type { Problem, Table } from "#language";
import { foldName, weightsRowSchema } from "#schemas";
import type { Diagnostic, Expr, Pool } from "#schemas";
import { compileCondition } from "../node/condition.ts";
import { constant } from "../node/typed.ts";
import type { Declarations } from "../types.ts";

type WeightsRow = { node: string } & Record<string, number>;

export const NODE_COLUMNS = ["node", "scene", "name", "id"];

/** A column headed by a condition gives the weights for when it holds. */
function readConditions(table: Table, declarations: Declarations, problems: Problem[]): [string, Expr][] {
  return table.columns.flatMap((heading, index): [string, Expr][] => {
    if (heading === "" || [...NODE_COLUMNS, "weight"].includes(foldName(heading))) return [];
    const parsed = parseFormula(heading);
    const { when, problems: found } = parsed.formula
      ? compileCondition(parsed.formula, heading, declarations)
      : { when: undefined, problems: [parsed.problem!] };
    for (const { code, severity, message } of found) {
      const cause = `${message} A column here is "node", "weight" or a condition.`;
      problems.push(problem({ code, severity, message: cause }, cellRange(table, table.header!, index)));
    }
    return when ? [[heading, when]] : [];
  });
}

/** Gives a pool's members the weights of `tables/<pool>.csv`. Those that it does not list keep their own. */
export function applyWeights(
  pool: Pool,
  file: string,
  text: string,
  declarations: Declarations,
): Diagnostic[] {
  const parsed = parseTable(text, NODE_COLUMNS);
  const nodeColumn = parsed.columns.findIndex((column) => NODE_COLUMNS.includes(foldName(column)));
  const columns = parsed.columns.map((column, index) => {
    if (index === nodeColumn) return "node";
    return foldName(column) === "weight" ? "weight" : column;
  });
  const table = { ...parsed, columns };
  const { records, problems } = readRecords<WeightsRow>(table, weightsRowSchema);
  const conditions = readConditions(table, declarations, problems);
  const members = new Map(pool.members.map((member) => [member.node, member]));
  const listed = new Set<string>();

  for (const { value, row } of records) {
    const id = foldName(value.node);
    const member = members.get(id);
    const cell = { text: value.node, ...cellRange(table, row, nodeColumn) };
    if (!member) {
      problems.push(
        problem(
          schema(`"${value.node}" is not in the pool "${pool.id}".`),
          cell,
          spellingFixes(cell, members.keys()),
        ),
      );
    } else if (listed.has(id)) {
      problems.push(problem(schema(`"${value.node}" has a row above this one. Keep one of the two.`), cell));
    } else {
      listed.add(id);
      member.weight = conditions.reduceRight(
        (no: Expr, [heading, when]): Expr =>
          value[heading] === undefined ? no : { kind: "if", when, yes: constant(value[heading]), no },
        value.weight === undefined ? member.weight : constant(value.weight),
      );
    }
  }
  return placeProblems(problems, text, file);
}
