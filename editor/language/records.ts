import { schema as schemaProblem } from "./diagnostics.ts";
import { MAX_PROBLEMS } from "./limits.ts";
import { problem, tooManyProblems } from "./problem.ts";
import { cellRange, foldColumn, readNumber } from "./table.ts";
import type { Row, Table } from "./table.ts";
import type { Problem } from "./tree.ts";
import { validate } from "./validate.ts";
import type { JsonSchema } from "./validate.ts";

export interface Records<Value> {
  /** The valid rows, keyed by the schema's names for the columns that it knows, else by the header's. */
  records: { value: Value; row: Row }[];
  problems: Problem[];
}

interface Column {
  key: string;
  isNumber: boolean;
}

function describeColumns(table: Table, schema: JsonSchema): Column[] {
  const known = Object.keys(schema.properties ?? {});
  return table.columns.map((written) => {
    const key = known.find((name) => foldColumn(name) === foldColumn(written));
    const type: unknown = (key === undefined ? schema.additionalProperties : schema.properties[key])?.type;
    return { key: key ?? written, isNumber: type === "number" || type === "integer" };
  });
}

function headerProblems(table: Table, schema: JsonSchema, columns: Column[]): Problem[] {
  const { header } = table;
  const keys = columns.map(({ key }) => key);
  const required: string[] = schema.required ?? [];
  const problems = required
    .filter((key) => !keys.includes(key))
    .map((key) =>
      problem(schemaProblem(`This table needs a column called "${key}".`), header ?? { from: 0, to: 0 }),
    );
  for (const [index, key] of keys.entries()) {
    if (!header || key === "" || keys.indexOf(key) === index) continue;
    problems.push(
      problem(schemaProblem(`Two columns are called "${key}".`), cellRange(table, header, index)),
    );
  }
  return problems;
}

/** Checks each row of a table against the JSON Schema of a row, with each failure at its cell. */
export function readRecords<Value>(table: Table, schema: JsonSchema): Records<Value> {
  const records: Records<Value>["records"] = [];
  const problems = [...table.problems];
  if (table.text.trim() === "" || problems.some(({ code }) => code === "merge-conflict"))
    return { records, problems };
  const columns = describeColumns(table, schema);
  const refusals = headerProblems(table, schema, columns);
  if (refusals.length > 0) return { records, problems: [...problems, ...refusals] };

  const keyColumn = columns.findIndex(({ key }) => key === schema.required?.[0]);
  for (const row of table.rows) {
    if (problems.length > MAX_PROBLEMS) {
      problems.push(tooManyProblems(row.from));
      break;
    }
    // Git's union merge can repeat the header.
    if (
      row.cells[keyColumn]?.trim() === table.columns[keyColumn] &&
      row.cells.join() === table.header?.cells.join()
    )
      continue;
    const value: Record<string, string | number> = {};
    const extra = row.cells.findIndex((cell, index) => index >= columns.length && cell.trim() !== "");
    for (const [index, { key, isNumber }] of columns.entries()) {
      const cell = row.cells[index]?.trim();
      if (cell && key) value[key] = isNumber ? (readNumber(cell, table.delimiter) ?? cell) : cell;
    }
    const failures = validate(schema, value);
    if (extra >= 0) {
      const cause = `This row has more cells than the header. A cell that holds "${table.delimiter}" needs quotation marks.`;
      problems.push(problem(schemaProblem(cause), cellRange(table, row, extra)));
    } else if (failures.length === 0) {
      records.push({ value: value as Value, row });
    }
    for (const { path, message } of failures) {
      const column = columns.findIndex(({ key }) => key === path[0]);
      problems.push(problem(schemaProblem(message), column < 0 ? row : cellRange(table, row, column)));
    }
  }
  return { records, problems };
}
