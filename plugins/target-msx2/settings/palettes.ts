import { cellRange, listWithOr, parseTable, placeProblems, problem, schema } from "#language";
import type { Problem, Row, Table } from "#language";
import { foldName } from "#schemas";
import type { Diagnostic, Value, Variable } from "#schemas";
import { DEFAULT_PALETTE, parseColor } from "../pictures/color.ts";
import type { Color } from "../pictures/color.ts";

export const PALETTES_FILE = "tables/msx2-palettes.csv";
/** A column for the stage's `@tint`, unless the project has a variable of that name. */
export const TINT = "@tint";
export const TINTS = ["day", "dawn", "dusk", "night"];

export interface PaletteRow {
  /** Its index among the table's rows. */
  row: number;
  /** The value that each variable must have. */
  when: { variable: string; value: Value }[];
  /** By slot. A slot that the row leaves alone is undefined. */
  colors: (Color | undefined)[];
}

export interface Palettes {
  /** Pictures are mapped to this. Without a table it is undefined, and each picture brings its own colours. */
  base?: Color[];
  /** Every one that holds is laid over the base, from the top down. */
  rows: PaletteRow[];
}

type Column = { slot: number } | { variable: string; values: Value[] } | undefined;

export const SLOTS = Array.from({ length: 16 }, (_, slot) => String(slot));
const NOTE_COLUMNS = ["", "name", "note", "notes"];

/** The table's path as the project spells it. */
export function palettesFileIn(texts: ReadonlyMap<string, string>): string {
  return [...texts.keys()].find((path) => foldName(path) === PALETTES_FILE) ?? PALETTES_FILE;
}

export function readColumn(heading: string, variables: readonly Variable[]): Column {
  if (SLOTS.includes(heading)) return { slot: Number(heading) };
  const variable = variables.find(({ name }) => foldName(name) === foldName(heading));
  if (variable?.type === "one_of") return { variable: variable.name, values: variable.values };
  if (variable?.type === "boolean") return { variable: variable.name, values: [true, false] };
  return foldName(heading) === "tint" ? { variable: TINT, values: TINTS } : undefined;
}

function readRow(table: Table, source: Row, columns: Column[], problems: Problem[]): Omit<PaletteRow, "row"> {
  const row: Omit<PaletteRow, "row"> = { when: [], colors: SLOTS.map(() => undefined) };
  for (const [index, column] of columns.entries()) {
    const cell = source.cells[index]?.trim();
    if (!column || !cell) continue;
    const report = (cause: string): number =>
      problems.push(problem(schema(cause), cellRange(table, source, index)));
    if ("slot" in column) {
      row.colors[column.slot] = parseColor(cell);
      if (row.colors[column.slot] === undefined)
        report(`"${cell}" is not a colour. Write #rrggbb, or red, green and blue from 0 to 7, as in 742.`);
      continue;
    }
    const value = column.values.find((known) => foldName(String(known)) === foldName(cell));
    if (value === undefined)
      report(`${table.columns[index]} can be ${listWithOr(column.values.map(String))}, but not "${cell}".`);
    row.when.push({ variable: column.variable, value: value ?? cell });
  }
  return row;
}

export function readPalettes(
  text: string | undefined,
  variables: readonly Variable[],
  file = PALETTES_FILE,
): { palettes: Palettes; diagnostics: Diagnostic[] } {
  if (!text?.trim()) return { palettes: { rows: [] }, diagnostics: [] };
  const table = parseTable(text, SLOTS);
  const problems = [...table.problems];
  if (!table.header)
    problems.push(
      problem(schema("This table needs a header with palette slots from 0 to 15."), { from: 0, to: 0 }),
    );
  const columns = table.columns.map((heading, index) => {
    const column = readColumn(heading, variables);
    if (!column && !NOTE_COLUMNS.includes(foldName(heading))) {
      const cause = `"${heading}" is not a slot from 0 to 15, "name", "tint", or a variable that is a list or true or false.`;
      problems.push(problem(schema(cause), cellRange(table, table.header!, index)));
    }
    return column;
  });
  const rows = table.rows.map((source, row) => ({ row, ...readRow(table, source, columns, problems) }));
  const base = rows[0] && overlay(DEFAULT_PALETTE, rows[0].colors);
  return { palettes: { base, rows }, diagnostics: placeProblems(problems, text, file) };
}

export function overlay(palette: readonly Color[], colors: readonly (Color | undefined)[]): Color[] {
  return palette.map((color, slot) => colors[slot] ?? color);
}

/** The table's palette for a state of the story. `read` is also asked for TINT. */
export function paletteFor({ base, rows }: Palettes, read: (variable: string) => Value | undefined): Color[] {
  return rows
    .filter(({ when }) => when.every(({ variable, value }) => read(variable) === value))
    .reduce((palette, { colors }) => overlay(palette, colors), base ?? DEFAULT_PALETTE);
}
