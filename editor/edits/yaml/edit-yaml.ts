import { isCollection, isMap, isSeq } from "yaml";
import { lineOf, parseYaml } from "#language";
import { applyEdits, type Change, type ProjectFiles, type TextEdit } from "#schemas";
import { EditRefused, editsBetween, editsInFile } from "../text-edits.ts";
import { addEntry, removeEntry, replaceValue } from "./entries.ts";
import { endOf, locate } from "./locate.ts";
import { isGroup, keyIn, sameValue, valueAt, withValue, type YamlPath, type YamlValue } from "./values.ts";
import { writeBlockPair, writeInline } from "./write.ts";

export type YamlEdit =
  /** Sets a value, adding the keys that lead to it. Undefined removes the key or the item. */
  { path: YamlPath; value: YamlValue | undefined } | { path: YamlPath; renameTo: string };

function fillEmptyFile(text: string, value: YamlValue | undefined): TextEdit[] {
  const { root } = locate(text, []);
  const style = { indent: "", step: "  ", spread: true };
  const lines = Object.entries(isGroup(value) ? value : {}).map(([key, inner]) =>
    writeBlockPair(key, inner, style),
  );
  if (isMap(root)) return [{ from: root.range![0], to: endOf(text, root), insert: lines.join("\n") }];
  const gap = text === "" || text.endsWith("\n") ? "" : "\n";
  return [{ from: text.length, to: text.length, insert: `${gap}${lines.join("\n")}\n` }];
}

/** One edit at the deepest place of the path that the file has. `wanted` is the whole file's new value. */
function writeAt(text: string, path: YamlPath, wanted: YamlValue | undefined, isRemoval: boolean): string {
  const { root, entries } = locate(text, path);
  const entry = entries.at(-1);
  const node = entry ? entry.value : root;
  const step = path[entries.length];
  if (step === undefined && entry && isRemoval)
    return applyEdits(text, removeEntry(text, entry, entries.at(-2)));
  const canHold = typeof step === "number" ? isSeq(node) : isMap(node);
  if (step !== undefined && canHold && isCollection(node) && node.items.length > 0) {
    const value = valueAt(wanted, path.slice(0, entries.length + 1)) ?? null;
    return applyEdits(text, addEntry(text, node, String(step), value));
  }
  if (!entry) return applyEdits(text, fillEmptyFile(text, wanted));
  return applyEdits(text, replaceValue(text, entry, valueAt(wanted, path.slice(0, entries.length)) ?? null));
}

/** Breaks a change of a group or a list into changes of its parts, so that the comments among them stay. */
function leafEdits(
  path: YamlPath,
  old: YamlValue | undefined,
  value: YamlValue | undefined,
): { path: YamlPath; value?: YamlValue }[] {
  if (sameValue(old, value)) return [];
  if (isGroup(old) && isGroup(value)) {
    const gone = Object.keys(old).filter((key) => keyIn(value, key) === undefined);
    return [...Object.keys(value), ...gone].flatMap((key) =>
      leafEdits([...path, key], valueAt(old, [key]), valueAt(value, [key])),
    );
  }
  if (!Array.isArray(old) || !Array.isArray(value) || old.length === 0) return [{ path, value }];
  if (value.length >= old.length)
    return value.flatMap((item, index) => leafEdits([...path, index], old[index], item));
  const differs = old.findIndex((item, index) => !sameValue(item, value[index]));
  return [{ path: [...path, differs] }, ...leafEdits(path, old.toSpliced(differs, 1), value)];
}

function read(text: string, file: string): YamlValue {
  const { value, problems } = parseYaml(text);
  const [first] = problems;
  if (!first) return (value ?? {}) as YamlValue;
  const line = lineOf(text, first.from);
  throw new EditRefused(
    `${file} has a mistake on line ${line} that must be corrected first. ${first.message}`,
  );
}

/** Reads the result back, because anchors, tags and rare layouts can make an edit mean something else. */
function checked(text: string, wanted: YamlValue | undefined, file: string, path: YamlPath): string {
  const { value, problems } = parseYaml(text);
  if (problems.length === 0 && sameValue((value ?? {}) as YamlValue, wanted)) return text;
  throw new EditRefused(
    `"${path.join(".")}" is written in ${file} in a way that a form cannot change safely. Change it in the file.`,
  );
}

function rename(text: string, path: YamlPath, name: string, file: string): string {
  const before = read(text, file);
  const entry = locate(text, path).entries[path.length - 1];
  const groupPath = path.slice(0, -1);
  const group = valueAt(before, groupPath);
  if (!entry?.key?.range || !isGroup(group)) throw new EditRefused(`${file} has no "${path.join(".")}".`);
  const clash = keyIn(group, name);
  if (clash !== undefined && clash !== keyIn(group, path.at(-1)!))
    throw new EditRefused(`${file} already has "${clash}".`);

  const wanted = withValue(withValue(before, path, undefined), [...groupPath, name], valueAt(before, path));
  const [from, to] = entry.key.range;
  const insert = writeInline(name, entry.holder.flow === true, entry.key);
  return checked(applyEdits(text, [{ from, to, insert }]), wanted, file, path);
}

function set(start: string, path: YamlPath, value: YamlValue | undefined, file: string): string {
  let text = start;
  let whole: YamlValue | undefined = read(text, file);
  for (const leaf of leafEdits(path, valueAt(whole, path), value)) {
    whole = withValue(whole, leaf.path, leaf.value);
    text = writeAt(text, leaf.path, whole, leaf.value === undefined);
  }
  return text === start ? text : checked(text, whole, file, path);
}

/** Makes the edits one after another, and keeps comments and layout. Throws `EditRefused` on a broken file. */
export function editYaml(text: string, edits: readonly YamlEdit[], file = "This file"): TextEdit[] {
  let result = text;
  for (const edit of edits) {
    result =
      "renameTo" in edit
        ? rename(result, edit.path, edit.renameTo, file)
        : set(result, edit.path, edit.value, file);
  }
  return editsBetween(text, result);
}

/** The same for a file of the project, which is created if there is none. */
export function editYamlFile(files: ProjectFiles, file: string, edits: readonly YamlEdit[]): Change[] {
  const cause = files.unreadable?.get(file);
  if (cause !== undefined)
    throw new EditRefused(`${file} could not be read, so it cannot be changed. ${cause}`);
  const text = files.texts.get(file);
  const made = editYaml(text ?? "", edits, file);
  if (text !== undefined || made.length === 0) return editsInFile(file, made);
  return [{ kind: "create", file, text: applyEdits("", made) }];
}
