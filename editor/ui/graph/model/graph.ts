import type { Compilation, NodeSummary } from "#compiler";
import type { Positions } from "#edits";
import { foldName } from "#schemas";
import { faceOf, isSameShape } from "./face.ts";
import { boundsOf, type Point, type Rect } from "./geometry.ts";
import { gatherItems, linkCard, usesEndings, type Group, type Item } from "./items.ts";
import { GroupPlacer, frameAround, shelveFrames } from "./place-groups.ts";
import { layOut } from "./layers.ts";
import { ItemPlacer } from "./place-items.ts";

/** How much an update changed: nothing, the words on some cards, or what is drawn where. */
export type Difference = "none" | "words" | "shape";

function joinsSameHubs(a: NodeSummary, b: NodeSummary): boolean {
  const isSame = a.kind === b.kind && a.when === b.when && a.pools.join() === b.pools.join();
  return isSame && usesEndings(a) === usesEndings(b);
}

function isSamePoint(a: Point | undefined, b: Point | undefined): boolean {
  return a?.x === b?.x && a?.y === b?.y;
}

/** The story as boxes and lines. It is changed in place, so that a keystroke costs only the card that it touches. */
export class Graph {
  items = new Map<string, Item>();
  groups: Group[] = [];
  start = "";
  private snapshot: Compilation | undefined;
  private rows: Positions = new Map();
  private readonly placers = new Map<string, ItemPlacer>();
  private readonly groupPlacer = new GroupPlacer();

  get bounds(): Rect {
    return boundsOf(this.groups.map(({ frame }) => frame));
  }

  update(snapshot: Compilation, rows: Positions): Difference {
    const earlier = this.snapshot;
    this.snapshot = snapshot;
    this.start = foldName(snapshot.declarations.settings.start);
    const isSameOutline =
      earlier?.chapters.length === snapshot.chapters.length &&
      snapshot.chapters.every(({ file, nodes }, index) => {
        const before = earlier.chapters[index]!;
        return before.file === file && before.nodes === nodes;
      });
    if (!isSameOutline || rows !== this.rows) return this.rebuild(snapshot, rows);
    return earlier.nodes === snapshot.nodes ? "none" : this.patch(snapshot);
  }

  /** Makes the next update place everything again, as after a drag that could not be saved. */
  forget(): void {
    this.snapshot = undefined;
  }

  /** The rows that tidy these items, or the whole map. One that is not needed any more is undefined. */
  tidy(some?: readonly Item[]): Map<string, Point | undefined> {
    const changes = new Map<string, Point | undefined>();
    const want = (key: string, spot: Point, unpinned: Point | undefined): void => {
      if (isSamePoint(spot, this.rows.get(key) ?? unpinned)) return;
      changes.set(key, isSamePoint(spot, unpinned) ? undefined : spot);
    };
    const groups = this.inReadingOrder();
    const frames = groups.map((group) => {
      const items = some?.filter((item) => item.group === group) ?? group.items;
      const corner = some ? boundsOf(items) : group.origin;
      const spots = layOut(items, this.start);
      const rects = items.map((item) => {
        const { x, y } = spots.get(item.id)!;
        const spot = { x: x + corner.x - group.origin.x, y: y + corner.y - group.origin.y };
        want(item.id, spot, this.placers.get(group.file)?.spots.get(item.id));
        return { ...spot, width: item.width, height: item.height };
      });
      return frameAround(rects);
    });
    if (some) return changes;
    shelveFrames(frames).forEach((origin, index) => {
      const { file } = groups[index]!;
      want(file, origin, this.groupPlacer.origins.get(file));
    });
    return changes;
  }

  private inReadingOrder(): Group[] {
    const first = this.items.get(this.start)?.group;
    return this.groups.toSorted((a, b) => Number(b === first) - Number(a === first));
  }

  private patch(snapshot: Compilation): Difference {
    let difference: Difference = "words";
    for (const summary of snapshot.nodes.values()) {
      const item = this.items.get(summary.id)!;
      const before = item.face!;
      if (before.summary === summary) continue;
      if (!joinsSameHubs(before.summary, summary)) return this.rebuild(snapshot, this.rows);
      item.face = faceOf(summary);
      if (isSameShape(before, item.face)) continue;
      item.height = item.face.height;
      item.group.frame = frameAround(item.group.items);
      linkCard(item, this.items);
      difference = "shape";
    }
    return difference;
  }

  /** A chapter whose file was renamed stays as it was. */
  private followRename(group: Group, groups: Group[]): void {
    const oldFile = this.items.get(group.items[0]?.id ?? "")?.group.file;
    if (oldFile === undefined || groups.some(({ file }) => file === oldFile)) return;
    const { origins } = this.groupPlacer;
    this.placers.set(group.file, this.placers.get(oldFile)!);
    origins.set(group.file, this.rows.get(oldFile) ?? origins.get(oldFile)!);
  }

  private rebuild(snapshot: Compilation, rows: Positions): Difference {
    const { items, groups } = gatherItems(snapshot, this.items);
    for (const group of groups) {
      if (!this.placers.has(group.file)) this.followRename(group, groups);
      const placer = this.placers.get(group.file) ?? new ItemPlacer(group, this.start);
      this.placers.set(group.file, placer);
      placer.place(group, rows, this.start);
      group.frame = frameAround(group.items);
    }
    const earlierRows = this.items.size > 0 ? this.rows : rows;
    const isRearranged = rows !== this.rows && rows.size > 0;
    [this.items, this.groups, this.rows] = [items, groups, rows];

    const ordered = this.inReadingOrder();
    this.groupPlacer.place(ordered, rows);
    if (isRearranged) {
      const hasMoved = ({ id }: Item): boolean => !isSamePoint(rows.get(id), earlierRows.get(id));
      this.groupPlacer.makeRoom(ordered, rows, (group) => group.items.some(hasMoved));
    }
    for (const { items: members, frame, origin } of groups) {
      for (const rect of [frame, ...members]) {
        rect.x += origin.x;
        rect.y += origin.y;
      }
    }
    return "shape";
  }
}
