import { columnIndex, formatRow, parseTable, readNumber, type Row, type Table } from "#language";
import { LAYOUT_FILE, foldName, isScriptFile, type Change, type ProjectFiles } from "#schemas";
import { EditRefused } from "../text-edits.ts";

interface Position {
  x: number;
  y: number;
}

/** By node id, hub or chapter file. A node's position counts from its chapter's. */
export type Positions = ReadonlyMap<string, Position>;

const COLUMNS = ["node", "x", "y"];
/** Further out, a browser no longer draws to the pixel. */
const FARTHEST = 1e7;

function keyOf(row: Row, column: number): string {
  const cell = row.cells[column]?.trim() ?? "";
  return isScriptFile(cell) ? cell : foldName(cell);
}

/** Of several rows for one node the last wins. A row that cannot be read is passed over: the compiler reports it. */
export function readPositions(text = ""): Positions {
  const table = parseTable(text, "node");
  const [key = -1, ...axes] = COLUMNS.map((name) => columnIndex(table, name));
  const positions = new Map<string, Position>();
  for (const row of table.rows) {
    const [x = NaN, y = NaN] = axes.map((column) => readNumber(row.cells[column] ?? "", table.delimiter));
    if (Math.abs(x) <= FARTHEST && Math.abs(y) <= FARTHEST) positions.set(keyOf(row, key), { x, y });
  }
  return positions;
}

function assertWritable(table: Table): void {
  const missing = COLUMNS.find((name) => columnIndex(table, name) < 0);
  // The marks of a merge conflict are lines of their own, and hide no row.
  const broken = table.problems.find(({ code }) => code !== "merge-conflict");
  const cause = missing ? `It needs a column called "${missing}".` : broken?.message;
  if (cause) throw new EditRefused(`${LAYOUT_FILE} has to be mended before anything can be placed. ${cause}`);
}

/**
 * Sets rows whole, or removes those whose position is undefined. An empty line follows each new row: git
 * takes changes to neighbouring lines for one conflict, and its union merge would bring an old row back.
 */
export function setPositions(
  files: ProjectFiles,
  positions: ReadonlyMap<string, Position | undefined>,
): Change[] {
  const written = files.texts.get(LAYOUT_FILE);
  const header = written?.trim() ? "" : `${formatRow(COLUMNS)}\n\n`;
  const table = parseTable(header || written!, "node");
  if ([...positions.values()].some(Boolean)) assertWritable(table);
  const [keyColumn = 0, xColumn = 0, yColumn = 0] = COLUMNS.map((name) => columnIndex(table, name));
  const format = (cells: string[], { x, y }: Position): string => {
    const row: (string | number)[] = table.columns.map((_, column) => cells[column] ?? "");
    return `${formatRow(row.with(xColumn, Math.round(x)).with(yColumn, Math.round(y)), table.delimiter)}\n`;
  };

  const { text } = table;
  const changes: Change[] = [];
  const unwritten = new Map(positions);
  let isOpenEnded = !text.endsWith("\n");
  for (const row of table.rows.toReversed()) {
    const key = keyOf(row, keyColumn);
    if (!positions.has(key) || row.cells.some((cell) => cell.includes("\n"))) continue;
    const position = unwritten.get(key);
    unwritten.delete(key);
    if (row.to === text.length) isOpenEnded = false;
    const insert = position ? format(row.cells, position) : "";
    changes.push({
      kind: "edit",
      file: LAYOUT_FILE,
      from: row.from,
      to: Math.min(row.to + 1, text.length),
      insert,
    });
  }

  const added = [...unwritten].flatMap(([key, position]) =>
    position ? `${format(table.columns.map(() => "").with(keyColumn, key), position)}\n` : [],
  );
  if (added.length === 0) return changes.reverse();
  const insert = header + (isOpenEnded ? "\n" : "") + added.join("");
  if (written === undefined) return [{ kind: "create", file: LAYOUT_FILE, text: insert }];
  return [
    ...changes.reverse(),
    { kind: "edit", file: LAYOUT_FILE, from: written.length, to: written.length, insert },
  ];
}

/** Takes a position along to a new name, as when a chapter's file is renamed. */
export function renamePosition(files: ProjectFiles, key: string, newKey: string): Change[] {
  const position = readPositions(files.texts.get(LAYOUT_FILE)).get(key);
  if (!position || key === newKey) return [];
  return setPositions(
    files,
    new Map([
      [key, undefined],
      [newKey, position],
    ]),
  );
}
