import type { Compilation, Exit, NodeSummary } from "#compiler";
import { ENDINGS_HUB, poolHub } from "#edits";
import type { NodeKind } from "#schemas";
import { CARD, DOOR_Y, HUB_HEIGHT, faceOf, type Face } from "./face.ts";
import type { Point, Rect } from "./geometry.ts";

/** A box on the map: a node's card, or a hub that stands for a pool or for `-> ending`. */
export interface Item extends Rect {
  id: string;
  kind: NodeKind | "hub";
  group: Group;
  /** A hub has none. */
  face?: Face;
  links: Link[];
}

export interface Link {
  from: Item;
  /** Missing when nothing has the name that the script gives. */
  to?: Item;
  /** "member" leads from a hub to a node that it may pick. */
  kind: Exit["kind"] | "member";
  /** Its place in the summary's exits, or among the hub's members. */
  index: number;
  condition?: string;
  /** Where it leaves its card, and from which row. */
  y: number;
  row: number;
}

/** A chapter. layout.csv counts its items' positions from `origin`. */
export interface Group {
  file: string;
  items: Item[];
  scenes: number;
  origin: Point;
  frame: Rect;
}

export function titleOf({ id, face }: Item): string {
  if (face) return face.summary.title ?? face.summary.name;
  return id === ENDINGS_HUB ? "The ending that applies" : id.slice(poolHub("").length);
}

export function targetOf({ kind, target }: Exit): string {
  if (kind === "ending") return ENDINGS_HUB;
  return kind === "draw" || kind === "offer" ? poolHub(target) : target;
}

export function usesEndings({ exits }: NodeSummary): boolean {
  return exits.some(({ kind }) => kind === "ending");
}

export function linkCard(from: Item, items: ReadonlyMap<string, Item>): void {
  const { summary, ports, next } = from.face!;
  const add = (index: number, y: number, row: number): void => {
    const exit = summary.exits[index]!;
    const to = items.get(targetOf(exit));
    from.links.push({ from, to, kind: exit.kind, index, condition: exit.condition, y, row });
  };
  from.links = [];
  if (next !== undefined) add(next, DOOR_Y, 0);
  ports.forEach(({ exits, y }, row) => exits.forEach((index) => add(index, y, row + 1)));
}

/** The cards, hubs and lines of a story, not yet placed. A hub lies in the chapter of its first member. */
export function gatherItems(
  { chapters, nodes }: Compilation,
  earlier: ReadonlyMap<string, Item>,
): { items: Map<string, Item>; groups: Group[] } {
  const items = new Map<string, Item>();
  const hasEndingsHub = [...nodes.values()].some(usesEndings);

  function add(id: string, group: Group, face?: Face): Item {
    const [kind, height] = [face?.summary.kind ?? "hub", face?.height ?? HUB_HEIGHT] as const;
    const item: Item = { id, kind, group, face, links: [], x: 0, y: 0, width: CARD.width, height };
    items.set(id, item);
    group.items.push(item);
    return item;
  }

  function join(id: string, to: Item): void {
    const from = items.get(id) ?? add(id, to.group);
    const condition = to.face?.summary.when;
    from.links.push({ from, to, kind: "member", index: from.links.length, condition, y: DOOR_Y, row: 0 });
  }

  const groups = chapters.map(({ file, nodes: ids }) => {
    const frame = { x: 0, y: 0, width: 0, height: 0 };
    const group: Group = { file, items: [], scenes: ids.length, origin: { x: 0, y: 0 }, frame };
    for (const id of ids) {
      const summary = nodes.get(id)!;
      const known = earlier.get(id)?.face;
      const item = add(id, group, known?.summary === summary ? known : faceOf(summary));
      for (const pool of summary.pools) join(poolHub(pool), item);
      if (hasEndingsHub && summary.kind === "ending") join(ENDINGS_HUB, item);
    }
    return group;
  });
  for (const item of items.values()) if (item.face) linkCard(item, items);
  return { items, groups };
}
