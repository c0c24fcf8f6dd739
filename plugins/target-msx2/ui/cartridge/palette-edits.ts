import { setCells } from "#edits";
import type { CellEdit } from "#edits";
import { formatRow, parseTable } from "#language";
import type { Table } from "#language";
import type { Change, ProjectFiles, Value, Variable } from "#schemas";
import { DEFAULT_PALETTE, toHex } from "../../pictures/color.ts";
import type { Color } from "../../pictures/color.ts";
import { SLOTS, palettesFileIn, readColumn, readPalettes } from "../../settings/palettes.ts";
import type { PaletteRow } from "../../settings/palettes.ts";

/** A column of the table that says when a row applies. */
export interface Condition {
  heading: string;
  variable: string;
  values: Value[];
}

/** The value of each variable that is not left open. */
export type Mood = ReadonlyMap<string, Value>;

export function paletteTable(text = ""): Table {
  return parseTable(text, SLOTS);
}

export function conditionsAmong(headings: readonly string[], variables: readonly Variable[]): Condition[] {
  return headings.flatMap((heading) => {
    const column = readColumn(heading, variables);
    return column && "variable" in column ? { heading, ...column } : [];
  });
}

export function appliesIn(mood: Mood, { when }: PaletteRow): boolean {
  return when.every(({ variable, value }) => mood.get(variable) === value);
}

/** The row that is for exactly this mood. Of several, the lowest is the one that shows. */
export function rowFor(mood: Mood, rows: readonly PaletteRow[]): PaletteRow | undefined {
  return rows.findLast((row) => row.when.length === mood.size && appliesIn(mood, row));
}

/** Gives a slot a colour in one mood, or with none leaves it to the rows above. A new mood gets a new last row. */
export function setColor(
  files: ProjectFiles,
  variables: readonly Variable[],
  mood: Mood,
  slot: number,
  color: Color | undefined,
): Change[] {
  const file = palettesFileIn(files.texts);
  const table = paletteTable(files.texts.get(file));
  const row = rowFor(mood, readPalettes(table.text, variables).palettes.rows)?.row ?? table.rows.length;
  const edits: CellEdit[] = [{ row, column: String(slot), value: color === undefined ? "" : toHex(color) }];
  if (row === table.rows.length) {
    const chosen = conditionsAmong(table.columns, variables).filter(({ variable }) => mood.has(variable));
    const cells = chosen.map(({ heading, variable }) => ({
      row,
      column: heading,
      value: String(mood.get(variable)),
    }));
    edits.push(...cells, { row, column: "name", value: cells.map(({ value }) => value).join(" ") });
  }
  return setCells(file, table, edits);
}

export function addCondition(files: ProjectFiles, heading: string): Change[] {
  const file = palettesFileIn(files.texts);
  return setCells(file, paletteTable(files.texts.get(file)), [], [heading]);
}

/** A table with the default colours. It varies by season and phase where the story has those, and else by `@tint`. */
export function startTable(files: ProjectFiles, variables: readonly Variable[]): Change[] {
  const file = palettesFileIn(files.texts);
  const text = files.texts.get(file);
  const colors = DEFAULT_PALETTE.map(toHex);
  if (text !== undefined)
    return setCells(
      file,
      paletteTable(text),
      colors.map((value, slot) => ({ row: 0, column: String(slot), value })),
    );
  const own = conditionsAmong(["season", "phase"], variables).map(({ heading }) => heading);
  const headings = own.includes("phase") ? own : [...own, "tint"];
  const rows = [
    ["name", ...headings, ...SLOTS],
    ["Base", ...headings.map(() => ""), ...colors],
  ];
  return [{ kind: "create", file, text: rows.map((cells) => `${formatRow(cells, ",")}\n`).join("") }];
}
