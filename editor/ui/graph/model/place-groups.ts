import type { Positions } from "#edits";
import { CARD } from "./face.ts";
import { boundsOf, inflate, overlaps, shelve, type Point, type Rect } from "./geometry.ts";
import type { Group } from "./items.ts";

export const FRAME = { side: 40, top: 76, title: 40 };
const GROUP_GAP = 96;
const EMPTY = { x: 0, y: 0, width: CARD.width, height: CARD.head };

export function frameAround(items: readonly Rect[]): Rect {
  const { x, y, width, height } = items.length > 0 ? boundsOf(items) : EMPTY;
  const { side, top } = FRAME;
  return { x: x - side, y: y - top, width: width + 2 * side, height: height + top + side };
}

/** The origins that set frames, which count from their own origins, in rows about as wide as a screen is. */
export function shelveFrames(frames: readonly Rect[]): Point[] {
  const area = frames.reduce((sum, { width, height }) => sum + (width + GROUP_GAP) * (height + GROUP_GAP), 0);
  return shelve(frames, Math.sqrt(area * 3), GROUP_GAP).map(({ x, y }, index) => ({
    x: x - frames[index]!.x - FRAME.side,
    y: y - frames[index]!.y - FRAME.top,
  }));
}

function placedFrame({ frame, origin }: Group): Rect {
  return { ...frame, x: frame.x + origin.x, y: frame.y + origin.y };
}

/** Gives each chapter its origin. The groups' frames still count from that origin. */
export class GroupPlacer {
  readonly origins = new Map<string, Point>();

  place(groups: readonly Group[], rows: Positions): void {
    const added = groups.filter(({ file }) => !this.origins.has(file));
    const known = groups.filter(({ file }) => this.origins.has(file));
    for (const group of known) group.origin = rows.get(group.file) ?? this.origins.get(group.file)!;
    if (added.length === 0) return;
    const { y, height } = boundsOf(known.map(placedFrame));
    const top = known.length > 0 ? y + height + GROUP_GAP + FRAME.top : 0;
    shelveFrames(added.map(({ frame }) => frame)).forEach((spot, index) => {
      const group = added[index]!;
      const origin = { x: spot.x, y: spot.y + top };
      this.origins.set(group.file, origin);
      group.origin = rows.get(group.file) ?? origin;
    });
  }

  /** Pushes chapters out of the way of those that the writer has just rearranged, or has placed. */
  makeRoom(groups: readonly Group[], rows: Positions, holdsStill: (group: Group) => boolean): void {
    const isFixed = (group: Group): boolean => rows.has(group.file) || holdsStill(group);
    const taken = groups.filter(isFixed).map(placedFrame);
    for (const group of groups.filter((other) => !isFixed(other))) {
      const frame = placedFrame(group);
      const findBlocker = (): Rect | undefined => {
        const needed = inflate(frame, FRAME.side / 2);
        return taken.find((other) => overlaps(needed, other));
      };
      let blocker = findBlocker();
      const isBeside = blocker !== undefined && frame.x - blocker.x > blocker.width / 2;
      const isAbove = blocker !== undefined && frame.y + frame.height / 2 < blocker.y + blocker.height / 2;
      for (; blocker; blocker = findBlocker()) {
        if (isBeside) frame.x = blocker.x + blocker.width + GROUP_GAP;
        else
          frame.y = isAbove ? blocker.y - frame.height - GROUP_GAP : blocker.y + blocker.height + GROUP_GAP;
      }
      group.origin = { x: frame.x - group.frame.x, y: frame.y - group.frame.y };
      this.origins.set(group.file, group.origin);
      taken.push(frame);
    }
  }
}
