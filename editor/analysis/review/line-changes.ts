import { align, findRewordings } from "#compiler";
import type { Beat } from "./beats.ts";
import type { LineChange } from "./types.ts";

/** The two versions of one scene. A missing version has no beats. */
export interface BeatPair {
  /** Its name in the earlier version. */
  name: string;
  before: Beat[];
  after: Beat[];
}

interface Comparison extends BeatPair {
  present: { id: string; text: string }[];
  hunks: ReturnType<typeof align>["hunks"];
  /** For each later beat, the earlier one that it comes from. */
  origins: Map<Beat, { beat: Beat; isMoved: boolean; from?: string }>;
}

function compare(pair: BeatPair): Comparison {
  const records = (beats: Beat[]): Comparison["present"] =>
    beats.map(({ text }, index) => ({ id: String(index), text }));
  const present = records(pair.after);
  const { ids, hunks } = align(records(pair.before), present);
  const origins: Comparison["origins"] = new Map();
  for (const [index, beat] of pair.after.entries()) {
    const origin = pair.before[Number(ids[index])];
    if (origin) origins.set(beat, { beat: origin, isMoved: origin.depth !== beat.depth });
  }
  return { ...pair, present, hunks, origins };
}

function originsIn(scenes: Comparison[]): Set<Beat> {
  return new Set(scenes.flatMap(({ origins }) => Array.from(origins.values(), ({ beat }) => beat)));
}

/** Pairs what is left over on both sides of these scenes, wherever `keyOf` gives the same. */
function pairAlike(scenes: Comparison[], taken: Set<Beat>, keyOf: (beat: Beat) => string | undefined): void {
  const waiting = new Map<string | undefined, { beat: Beat; scene: Comparison }[]>();
  for (const scene of scenes.toReversed()) {
    for (const beat of scene.before.filter((one) => !taken.has(one)).reverse()) {
      const list = waiting.get(keyOf(beat)) ?? [];
      list.push({ beat, scene });
      waiting.set(keyOf(beat), list);
    }
  }
  waiting.delete(undefined);
  for (const scene of scenes) {
    for (const beat of scene.after) {
      const found = scene.origins.has(beat) ? undefined : waiting.get(keyOf(beat))?.pop();
      if (!found) continue;
      taken.add(found.beat);
      const from = found.scene === scene ? undefined : found.scene.name;
      scene.origins.set(beat, { beat: found.beat, isMoved: true, from });
    }
  }
}

function pairRewordings({ before, after, present, hunks, origins }: Comparison, taken: Set<Beat>): void {
  for (const hunk of hunks) {
    const removed = hunk.removed.filter(({ id }) => !taken.has(before[Number(id)]!));
    const added = hunk.added.filter((index) => !origins.has(after[index]!));
    for (const [{ id }, index] of findRewordings({ removed, added }, present)) {
      const [old, beat] = [before[Number(id)]!, after[index]!];
      if (taken.has(old) || origins.has(beat) || old.subject !== beat.subject) continue;
      taken.add(old);
      origins.set(beat, { beat: old, isMoved: false });
    }
  }
}

function isWording({ subject }: Beat): boolean {
  return subject === "line" || subject === "option" || subject === "note";
}

function changeOf(beat: Beat, { origins }: Comparison): LineChange | undefined {
  const { subject, text: after, line } = beat;
  const origin = origins.get(beat);
  if (!origin) return { subject, change: "added", after, line };
  const { text: before, bare } = origin.beat;
  if (before === after)
    return origin.isMoved ? { subject, change: "moved", after, line, from: origin.from } : undefined;
  const isGuarded = before.replaceAll(/\s+/g, " ") !== bare || after.replaceAll(/\s+/g, " ") !== bare;
  if (bare === beat.bare && isGuarded)
    return { subject: "condition", change: "changed", before, after, line };
  return { subject, change: isWording(beat) ? "reworded" : "changed", before, after, line };
}

/** The changes of each scene, in reading order. They are found together, because a line can move between scenes. */
export function lineChanges(pairs: BeatPair[]): LineChange[][] {
  const scenes = pairs.map(compare);
  const taken = originsIn(scenes);
  for (const scene of scenes) {
    pairAlike([scene], taken, ({ text }) => text);
    pairAlike([scene], taken, ({ bare }) => bare);
  }
  // A jump or an effect that leaves one scene and turns up in another is most often a coincidence.
  pairAlike(scenes, taken, (beat) => (isWording(beat) ? beat.text : undefined));
  for (const scene of scenes) pairRewordings(scene, taken);

  return scenes.map((scene) => {
    const removed = scene.before.filter((beat) => !taken.has(beat)).reverse();
    const changes: LineChange[] = [];
    function listRemovedAbove(limit: number): void {
      while (removed.length > 0 && removed.at(-1)!.line < limit) {
        const { subject, text, line } = removed.pop()!;
        changes.push({ subject, change: "removed", before: text, line });
      }
    }
    for (const beat of scene.after) {
      const origin = scene.origins.get(beat);
      if (origin && !origin.isMoved) listRemovedAbove(origin.beat.line);
      const change = changeOf(beat, scene);
      if (change) changes.push(change);
    }
    listRemovedAbove(Infinity);
    return changes;
  });
}
