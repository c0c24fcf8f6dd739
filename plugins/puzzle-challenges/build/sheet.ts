import { parseTable, placeProblems, problem, readRecords, schema } from "#language";
import type { JsonSchema } from "#language";
import { cellOf, notOneOf, spellPath, unknownColumns } from "#poetry";
import { foldName } from "#schemas";
import type { Complaint, Diagnostic } from "#schemas";

export const SETTINGS_FILE = "challenges.yaml";
export const TABLES = {
  modifiers: "tables/modifiers.csv",
  passages: "tables/passages.csv",
  daily: "tables/daily.csv",
  tower: "tables/tower.csv",
  collections: "tables/collections.csv",
};

/** The ways to find fault with one row's cells. */
export interface Cells {
  reportAt(column: string): (complaint: Complaint) => void;
  fail(column: string, cause: string): void;
  /** The name that `written` means, in any letter case. Anything else is reported. */
  oneOf<Name extends string>(column: string, written: string, names: readonly Name[]): Name | undefined;
}

export type ReadTable = <Row, Value>(
  path: string,
  rowSchema: JsonSchema,
  read: (row: Row, cells: Cells) => Value[],
) => Value[];

/** Reads tables row by row, and adds their mistakes to `diagnostics`. A table that is missing has no rows. */
export function tableReader(texts: ReadonlyMap<string, string>, diagnostics: Diagnostic[]): ReadTable {
  return <Row, Value>(path: string, rowSchema: JsonSchema, read: (row: Row, cells: Cells) => Value[]) => {
    const file = spellPath(texts, path);
    const text = texts.get(file) ?? "";
    const table = parseTable(text, rowSchema.required[0]);
    const { records, problems } = readRecords<Row>(table, { ...rowSchema, additionalProperties: true });
    problems.push(...unknownColumns(table, rowSchema, "setting"));
    const values = records.flatMap(({ value, row }) => {
      const reportAt: Cells["reportAt"] = (column) => (complaint) =>
        void problems.push(problem(complaint, cellOf(table, row, column)));
      return read(value, {
        reportAt,
        fail: (column, cause) => reportAt(column)(schema(cause)),
        oneOf(column, written, names) {
          const name = names.find((one) => foldName(one) === foldName(written));
          if (name === undefined) problems.push(notOneOf(table, cellOf(table, row, column), written, names));
          return name;
        },
      });
    });
    diagnostics.push(...placeProblems(problems, text, file));
    return values;
  };
}
