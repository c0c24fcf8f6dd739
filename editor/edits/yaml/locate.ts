import { isCollection, isMap, isNode, isPair, isScalar } from "yaml";
import type { Node, YAMLMap, YAMLSeq } from "yaml";
import { yamlDocument } from "#language";
import type { Range } from "#schemas";
import { indexOfKey, type YamlPath } from "./values.ts";

export type Collection = YAMLMap | YAMLSeq;

/** A pair of a map or an item of a list. Its range runs from its key or its dash to the end of its value. */
export interface Entry extends Range {
  key?: Node;
  value?: Node;
  holder: Collection;
}

/** Where a node's last character is. The library's own range takes in line breaks and comments after it. */
export function endOf(text: string, node: unknown): number {
  if (isPair(node)) return Math.max(endOf(text, node.key), endOf(text, node.value));
  if (!isNode(node) || !node.range) return 0;
  if (isCollection(node) && !node.flow) return endOf(text, node.items.at(-1));
  let end = node.range[1];
  while (/\s/.test(text[end - 1] ?? "")) end--;
  return end;
}

export function entriesOf(text: string, holder: Collection): Entry[] {
  return holder.items.map((item, index) => {
    const key = isPair(item) && isNode(item.key) ? item.key : undefined;
    const value: unknown = isPair(item) ? item.value : item;
    const entry = { key, value: isNode(value) ? value : undefined, holder, to: endOf(text, item) };
    const token = holder.srcToken?.type === "block-seq" ? holder.srcToken.items[index] : undefined;
    const dash = token?.start.find(({ type }) => type === "seq-item-ind")?.offset;
    return { ...entry, from: dash ?? (key ?? entry.value)?.range?.[0] ?? entry.to };
  });
}

export interface Found {
  root: Node | null;
  /** One for each step of the path, as far as the file has it. */
  entries: Entry[];
}

export function locate(text: string, path: YamlPath): Found {
  const root = yamlDocument(text).contents;
  const entries: Entry[] = [];
  let node: unknown = root;
  for (const step of path) {
    if (!isCollection(node)) break;
    const all = entriesOf(text, node);
    const keys = all.map(({ key }) => String(isScalar(key) ? key.value : key));
    const entry = all[isMap(node) ? indexOfKey(keys, step) : Number(step)];
    if (!entry) break;
    entries.push(entry);
    node = entry.value;
  }
  return { root, entries };
}
