import { removeColumn, renameColumn, setCells } from "#edits";
import { columnIndex, foldColumn, parseTable, parseYaml } from "#language";
import type { Table } from "#language";
import { PROJECT_FILE, applyEdits, isName } from "#schemas";
import type { Change, TextEdit } from "#schemas";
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

/** The edit is tried first, because YAML can write a list in more ways than are worth handling. */
function editList(text: string, edit: TextEdit, expected: readonly string[]): Change {
  const { value, problems } = parseYaml(applyEdits(text, [edit]));
  const tags = (value as { tags?: unknown } | undefined)?.tags;
  if (problems.length > 0 || JSON.stringify(tags) !== JSON.stringify(expected)) {
    throw new Error(`The tags in ${PROJECT_FILE} could not be changed from here. Edit that file as text.`);
  }
  return { kind: "edit", file: PROJECT_FILE, ...edit };
}

function insertion(text: string, tags: readonly string[], name: string): TextEdit {
  if (tags.length === 0) {
    const yaml = parseYaml(text);
    if (Object.hasOwn(yaml.value ?? {}, "tags")) return { ...yaml.rangeOf(["tags"]), insert: `[${name}]` };
    return {
      from: text.length,
      to: text.length,
      insert: `${text.endsWith("\n") ? "" : "\n"}tags: [${name}]\n`,
    };
  }
  const { from, to } = parseYaml(text).rangeOf(["tags", String(tags.length - 1)]);
  const bullet = /(?<=\n) *- +$/.exec(text.slice(0, from))?.[0];
  const at = bullet ? `${text}\n`.indexOf("\n", to) : to;
  return { from: at, to: at, insert: bullet ? `\n${bullet}${name}` : `, ${name}` };
}

function removal(text: string, tags: readonly string[], index: number): TextEdit {
  const yaml = parseYaml(text);
  const rangeAt = (at: number): { from: number; to: number } => yaml.rangeOf(["tags", String(at)]);
  const { from, to } = rangeAt(index);
  const bullet = /\n *- +$/.exec(text.slice(0, from));
  if (bullet) return { from: bullet.index, to, insert: tags.length === 1 ? "\n  []" : "" };
  if (index > 0) return { from: rangeAt(index - 1).to, to, insert: "" };
  return { from, to: tags.length > 1 ? rangeAt(1).from : to, insert: "" };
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
  const text = texts.get(PROJECT_FILE) ?? "";
  return [
    editList(text, insertion(text, tags, name), [...tags, name]),
    ...inTagTables(texts, (file, table) => setCells(file, table, [], [name])),
  ];
}

export function renameTag(texts: Texts, tags: readonly string[], tag: string, name: string): Change[] {
  const text = texts.get(PROJECT_FILE) ?? "";
  const index = tags.indexOf(tag);
  const { from, to } = parseYaml(text).rangeOf(["tags", String(index)]);
  const columns = inTagTables(texts, (file, table) => {
    if (foldColumn(name) !== foldColumn(tag) && columnIndex(table, name) >= 0) {
      throw new Error(`${file} has a column "${name}" already.`);
    }
    return renameColumn(file, table, tag, name);
  });
  return [
    editList(text, { from, to, insert: name }, tags.with(index, name)),
    ...columns,
    ...renameInCombos(texts, tag, name),
  ];
}

export function removeTag(texts: Texts, tags: readonly string[], tag: string): Change[] {
  const text = texts.get(PROJECT_FILE) ?? "";
  const index = tags.indexOf(tag);
  return [
    editList(text, removal(text, tags, index), tags.toSpliced(index, 1)),
    ...inTagTables(texts, (file, table) => removeColumn(file, table, tag)),
  ];
}
