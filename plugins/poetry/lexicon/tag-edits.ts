import { editYamlFile, removeColumn, renameColumn, setCells } from "#edits";
import type { YamlEdit } from "#edits";
import { columnIndex, foldColumn, parseTable } from "#language";
import type { Table } from "#language";
import { PROJECT_FILE, isName } from "#schemas";
import type { Change } from "#schemas";
import { FORM_TASTES } from "../scoring/index.ts";
import { COMBOS_FILE, TASTES_FILE, spellPath, wordSheetsIn } from "./files.ts";
import type { Texts } from "./files.ts";
import { isWordColumn } from "./words.ts";

const TASTE_COLUMNS = ["character", "loves", "hates", ...FORM_TASTES].map(foldColumn);

/** What is wrong with a name for a tag, beside the project's `others`. */
export function tagNameProblem(name: string, others: readonly string[]): string | undefined {
  if (!isName(name)) return "A tag's name has letters, digits and _, and does not start with a digit.";
  if (others.some((tag) => foldColumn(tag) === foldColumn(name))) return `There is a tag "${name}" already.`;
  const isTaken = isWordColumn(name) || TASTE_COLUMNS.includes(foldColumn(name));
  return isTaken ? `The sheets use "${name}" for something else.` : undefined;
}

function editProject(texts: Texts, edit: YamlEdit): Change[] {
  return editYamlFile({ texts, assets: new Map() }, PROJECT_FILE, [edit]);
}

function inTagTables(texts: Texts, change: (file: string, table: Table) => Change[]): Change[] {
  const tastes = spellPath(texts, TASTES_FILE);
  return [...wordSheetsIn(texts), tastes].flatMap((file) => {
    const table = parseTable(texts.get(file) ?? "", file === tastes ? "character" : "text");
    return table.header ? change(file, table) : [];
  });
}

function renameInCombos(texts: Texts, tag: string, name: string): Change[] {
  const file = spellPath(texts, COMBOS_FILE);
  const table = parseTable(texts.get(file) ?? "", "name");
  const [kind, of] = [columnIndex(table, "kind"), columnIndex(table, "of")];
  const edits = table.rows.flatMap(({ cells }, row) => {
    const isArc = foldColumn(cells[kind] ?? "") === "arc" && foldColumn(cells[of] ?? "") === foldColumn(tag);
    return isArc ? [{ row, column: "of", value: name }] : [];
  });
  return edits.length > 0 ? setCells(file, table, edits) : [];
}

// Each of these changes project.yaml, every word sheet and the tastes together. `tags` is project.yaml's list.

export function addTag(texts: Texts, tags: readonly string[], name: string): Change[] {
  return [
    ...editProject(
      texts,
      tags.length > 0 ? { path: ["tags", tags.length], value: name } : { path: ["tags"], value: [name] },
    ),
    ...inTagTables(texts, (file, table) => setCells(file, table, [], [name])),
  ];
}

export function renameTag(texts: Texts, tags: readonly string[], tag: string, name: string): Change[] {
  const index = tags.indexOf(tag);
  const columns = inTagTables(texts, (file, table) => {
    if (foldColumn(name) !== foldColumn(tag) && columnIndex(table, name) >= 0) {
      throw new Error(`${file} has a column "${name}" already.`);
    }
    return renameColumn(file, table, tag, name);
  });
  return [
    ...editProject(texts, { path: ["tags", index], value: name }),
    ...columns,
    ...renameInCombos(texts, tag, name),
  ];
}

export function removeTag(texts: Texts, tags: readonly string[], tag: string): Change[] {
  const index = tags.indexOf(tag);
  return [
    ...editProject(texts, { path: tags.length > 1 ? ["tags", index] : ["tags"], value: undefined }),
    ...inTagTables(texts, (file, table) => removeColumn(file, table, tag)),
  ];
}
