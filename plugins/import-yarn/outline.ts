import { stemOf } from "#importing";
import { headerOf } from "./nodes.ts";
import type { YarnNode } from "./nodes.ts";
import { scanLine } from "./scan.ts";
import type { Item } from "./scan.ts";

/** A node with a name of its own. */
export interface Part {
  name: string;
  /** The title that it shares with the other nodes of its group. */
  group?: string;
  node: YarnNode;
  items: Item[];
}

export interface Outline {
  parts: Part[];
  /** A group goes by its first node. */
  byName: Map<string, Part>;
  groups: Map<string, Part[]>;
  /** What a jump can name. */
  titles: Set<string>;
  /** The nodes that each node may detour to. */
  detours: Map<string, string[]>;
  notes: string[];
}

/** A computed detour leads here, and this leads to every node. */
const ANY_NODE = "{…}";

function addPart(outline: Outline, node: YarnNode): void {
  const { byName, groups } = outline;
  const title = headerOf(node, "title") || stemOf(node.file);
  const isMember =
    node.headers.some(({ key }) => key === "when") && (groups.has(title) || !byName.has(title));
  const members = groups.get(title) ?? [];
  let name = isMember ? `${title}.${headerOf(node, "subtitle") || members.length + 1}` : title;
  if (byName.has(name)) {
    outline.notes.push(`${node.file} has a further node called "${name}". Jumps go to the first.`);
    name = `${name} ${outline.parts.length + 1}`;
  }
  const part: Part = { name, group: isMember ? title : undefined, node, items: node.lines.flatMap(scanLine) };
  outline.parts.push(part);
  byName.set(name, part);
  outline.titles.add(title);
  if (!isMember) return;
  if (members.push(part) === 1) byName.set(title, part);
  groups.set(title, members);
}

/** Names the nodes, gathers those of each group, and finds who detours where. */
export function outlineOf(nodes: YarnNode[]): Outline {
  const outline: Outline = {
    parts: [],
    byName: new Map(),
    groups: new Map(),
    titles: new Set(),
    detours: new Map(),
    notes: [],
  };
  for (const node of nodes) addPart(outline, node);
  for (const { name, items } of outline.parts) {
    const targets = items.flatMap((item) => {
      if (item.kind !== "command" || item.keyword !== "detour") return [];
      return item.rest.startsWith("{") ? ANY_NODE : item.rest;
    });
    outline.detours.set(name, targets);
  }
  for (const [group, members] of outline.groups)
    outline.detours.set(
      group,
      members.flatMap(({ name }) => outline.detours.get(name)!),
    );
  const isComputed = [...outline.detours.values()].some((targets) => targets.includes(ANY_NODE));
  if (isComputed) outline.detours.set(ANY_NODE, [...outline.titles]);
  return outline;
}
