import type { Positions } from "#edits";
import { GAP } from "./face.ts";
import { FreeSpace, leftOf, rightOf } from "./free-space.ts";
import { boundsOf, type Point } from "./geometry.ts";
import type { Group, Item } from "./items.ts";
import { layOut } from "./layers.ts";

/** More newcomers than this, as after a checkout, are laid out together under the rest. */
const MANY = 12;

function moveTo(item: Point, { x, y }: Point): void {
  item.x = x;
  item.y = y;
}

/** After what leads to it, or else after the item written before it. A hub that nothing leads to goes before its members. */
function placeBeside(item: Item, writtenBefore: string, placed: readonly Item[]): Point | undefined {
  const source = placed.find(({ links }) => links.some(({ to }) => to === item));
  if (source) return rightOf(source);
  const member = item.kind === "hub" && item.links.find(({ to }) => placed.includes(to!))?.to;
  if (member) return leftOf(member);
  const neighbour = placed.find(({ id }) => id === writtenBefore);
  return neighbour && rightOf(neighbour);
}

/**
 * Places one chapter's items, counting from its origin. An item with no row in layout.csv keeps the place
 * that it was first given for as long as the project is open, which is why typing moves nothing.
 */
export class ItemPlacer {
  readonly spots: Map<string, Point>;
  /** Where each item was last shown, in written order. */
  private shown = new Map<string, Point>();
  /** The place of an item that has gone, by the item written before it. A retyped name takes it over. */
  private readonly vacated = new Map<string, Point>();

  constructor(group: Group, start: string) {
    this.spots = layOut(group.items, start);
  }

  place({ items }: Group, rows: Positions, start: string): void {
    this.noteVacancies(items);
    const isFirstTime = this.shown.size === 0 && !items.some(({ id }) => rows.has(id));
    const placed: Item[] = [];
    const newcomers = new Map<Item, string>();
    items.forEach((item, index) => {
      const isSettled = isFirstTime || this.shown.has(item.id);
      const spot = rows.get(item.id) ?? (isSettled ? this.spots.get(item.id) : undefined);
      if (spot) {
        moveTo(item, spot);
        placed.push(item);
      } else newcomers.set(item, items[index - 1]?.id ?? "");
    });
    if (newcomers.size > 0) this.placeNewcomers(newcomers, placed, start);
    this.shown = new Map(items.map(({ id, x, y }) => [id, { x, y }]));
  }

  private noteVacancies(items: Item[]): void {
    const present = new Set(items.map(({ id }) => id));
    let before = "";
    for (const [id, spot] of this.shown) {
      if (!present.has(id)) this.vacated.set(before, spot);
      before = id;
    }
  }

  private placeNewcomers(newcomers: Map<Item, string>, placed: Item[], start: string): void {
    const space = new FreeSpace(placed);
    const settle = (item: Item, spot: Point): void => {
      moveTo(item, spot);
      space.take(item);
      placed.push(item);
      this.spots.set(item.id, spot);
    };
    const homeless: Item[] = [];
    for (const [item, before] of newcomers) {
      // Only its head must fit: it may have grown into a neighbour since it was placed.
      const fits = (spot?: Point): boolean =>
        !!spot && space.isFree({ ...spot, width: item.width, height: GAP.y });
      const spot = [this.vacated.get(before), this.spots.get(item.id)].find(fits);
      this.vacated.delete(before);
      if (spot) settle(item, spot);
      else homeless.push(item);
    }

    const bounds = boundsOf(placed);
    const below = { x: bounds.x, y: bounds.y + bounds.height + GAP.y };
    const block = homeless.length > MANY ? layOut(homeless, start) : undefined;
    for (const item of homeless) {
      const inBlock = block?.get(item.id);
      if (inBlock) {
        settle(item, { x: below.x + inBlock.x, y: below.y + inBlock.y });
        continue;
      }
      const wanted = placeBeside(item, newcomers.get(item)!, placed) ?? below;
      settle(item, space.near({ ...item, ...wanted }));
    }
  }
}
