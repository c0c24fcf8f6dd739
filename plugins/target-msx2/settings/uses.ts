import { rangeInCell, usesInYaml } from "#edits";
import { parseTable, parseYaml } from "#language";
import type { Row } from "#language";
import { PROJECT_FILE } from "#schemas";
import type { NameUse, Range, UseQuery } from "#schemas";
import { SLOTS, TINT, palettesFileIn, readColumn } from "./palettes.ts";
import { INSERT, SETTINGS_PATH, readMsx2Settings, rowOf } from "./settings.ts";

function shifted(ranges: Range[], by: number): Range[] {
  return ranges.map(({ from, to }) => ({ from: from + by, to: to + by }));
}

function usesInSaveLabel({ files, inFormula }: UseQuery): NameUse[] {
  const source = files.texts.get(PROJECT_FILE) ?? "";
  const text = readMsx2Settings(source).settings.written[rowOf("save_label")]!;
  const ranges = [...text.matchAll(INSERT)].flatMap(({ 0: whole, 1: name = "", index }) =>
    shifted(inFormula(name), index + whole.indexOf(name)),
  );
  const project = { file: PROJECT_FILE, source, yaml: parseYaml(source) };
  return usesInYaml(project, { path: [...SETTINGS_PATH, "save_label"], text }, ranges);
}

/** A heading names a variable, and the cells under it name its values. */
function usesInPalettes({ files, program, inFormula }: UseQuery): NameUse[] {
  const file = palettesFileIn(files.texts);
  const table = parseTable(files.texts.get(file) ?? "", SLOTS);
  return table.columns.flatMap((heading, column) => {
    const meaning = readColumn(heading, program.variables);
    if (!meaning || "slot" in meaning || meaning.variable === TINT) return [];
    const test = `${heading} == `;
    const inValue = (cell: string): Range[] =>
      shifted(inFormula(test + cell), -test.length).filter(({ from }) => from >= 0);
    const usesIn = (row: Row, find: (cell: string) => Range[]): NameUse[] =>
      find(row.cells[column] ?? "").map((range) => ({
        file,
        use: "read",
        ...rangeInCell(table, row, column, range),
      }));
    return [...usesIn(table.header!, inFormula), ...table.rows.flatMap((row) => usesIn(row, inValue))];
  });
}

export function findUses(query: UseQuery): NameUse[] {
  return [...usesInSaveLabel(query), ...usesInPalettes(query)];
}
