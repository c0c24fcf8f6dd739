import type { Chapter, NodeSummary } from "#compiler";
import { MapView, diffNodes, sameItems, unpackNode } from "#schemas";
import type { JsonNode, JsonProgram, Program, ProgramNode } from "#schemas";
import { patchChapter } from "./chapter-delta.ts";
import type { Delta } from "./delta.ts";
import { patchDiagnostics } from "./diagnostics-delta.ts";
import { HeadReader } from "./head.ts";
import type { Head } from "./head.ts";
import type { NodePlace, Snapshot } from "./snapshot.ts";

interface Position {
  /** Among all nodes. */
  order: number;
  chapter: number;
  /** In its chapter. */
  index: number;
}

/** By id, in written order. */
type Positions = ReadonlyMap<string, Position>;

const unpacked = new WeakMap<JsonNode, ProgramNode>();

function unpack(packed: JsonNode): ProgramNode {
  if (!unpacked.has(packed)) unpacked.set(packed, unpackNode(packed));
  return unpacked.get(packed)!;
}

function unpackedWhenRead(packed: JsonProgram): Program {
  let nodes: ProgramNode[] | undefined;
  return {
    ...packed,
    get nodes() {
      return (nodes ??= packed.nodes.map(unpack));
    },
  };
}

function nodeAt(chapter: Chapter | undefined, line: number): string | undefined {
  return chapter?.nodes[chapter.lines.findLastIndex((start) => start <= line)];
}

function placeOf(chapter: Chapter | undefined, index: number): NodePlace | undefined {
  return (
    chapter && {
      file: chapter.file,
      line: chapter.lines[index]!,
      from: chapter.starts[index]!,
      to: chapter.ends[index]!,
    }
  );
}

function positionsIn(chapters: readonly Chapter[]): Positions {
  const positions = new Map<string, Position>();
  for (const [chapter, { nodes }] of chapters.entries()) {
    for (const [index, id] of nodes.entries()) positions.set(id, { order: positions.size, chapter, index });
  }
  return positions;
}

/** Every node's item in written order: the changed ones, and the others from where they were. */
function merged<Item extends { id: string }>(
  items: readonly Item[],
  changed: readonly Item[],
  before: Positions,
  after: Positions,
): Item[] {
  const itemOf = (id: string): Item => items[before.get(id)?.order ?? -1]!;
  const result = before === after ? items.slice() : Array.from(after.keys(), itemOf);
  for (const item of changed) result[after.get(item.id)!.order] = item;
  return result;
}

function byId<Item>(items: readonly Item[], positions: Positions): ReadonlyMap<string, Item> {
  return new MapView(positions, ({ order }) => items[order]!);
}

/** Builds the page's snapshots from the worker's deltas. What did not change stays the same object. */
export class SnapshotReader {
  private latest: Snapshot | undefined;
  private readonly heads = new HeadReader();
  private head: Head | undefined;
  private positions: Positions = new Map();
  private summaries: NodeSummary[] = [];

  read(delta: Delta, version: number): Snapshot {
    const earlier = this.latest;
    const chapters = this.readChapters(delta);
    const isSameOrder =
      earlier !== undefined &&
      sameItems(
        chapters.map((chapter) => chapter.nodes),
        earlier.chapters.map((chapter) => chapter.nodes),
      );
    const positions = isSameOrder ? this.positions : positionsIn(chapters);
    if (delta.head !== undefined) this.head = this.heads.read(delta.head);
    const packed = this.readCode(delta, positions);
    const nodes = this.readSummaries(delta, positions);
    this.positions = positions;

    const { scenes, lines, words } = delta.stats;
    const isSameStats =
      earlier?.stats.scenes === scenes && earlier.stats.lines === lines && earlier.stats.words === words;
    this.latest = {
      version,
      declarations: delta.declarations ?? earlier!.declarations,
      diagnostics: delta.diagnostics
        ? patchDiagnostics(earlier?.diagnostics ?? [], delta.diagnostics)
        : earlier!.diagnostics,
      nodes,
      chapters: earlier && sameItems(chapters, earlier.chapters) ? earlier.chapters : chapters,
      stats: isSameStats ? earlier.stats : delta.stats,
      plot: delta.isSamePlot ? earlier!.plot : {},
      packed,
      program: packed === earlier?.packed ? earlier.program : unpackedWhenRead(packed),
      placeOf(node) {
        const { chapter = -1, index = 0 } = positions.get(node) ?? {};
        return placeOf(chapters[chapter], index);
      },
      nodeAt: (file, line) =>
        nodeAt(
          chapters.find((chapter) => chapter.file === file),
          line,
        ),
    };
    return this.latest;
  }

  private readChapters(delta: Delta): Chapter[] {
    const known = new Map(this.latest?.chapters.map((chapter) => [chapter.file, chapter]));
    return delta.chapters.map((chapter) => patchChapter(known.get(chapter.file), chapter));
  }

  private readSummaries(delta: Delta, positions: Positions): ReadonlyMap<string, NodeSummary> {
    const earlier = this.latest?.nodes;
    const changed = (JSON.parse(delta.summaries) as NodeSummary[]).filter((summary) => {
      return !earlier?.has(summary.id) || JSON.stringify(earlier.get(summary.id)) !== JSON.stringify(summary);
    });
    if (changed.length === 0 && positions === this.positions) return earlier!;
    this.summaries = merged(this.summaries, changed, this.positions, positions);
    return byId(this.summaries, positions);
  }

  private readCode(delta: Delta, positions: Positions): JsonProgram {
    const code = this.latest?.packed.nodes ?? [];
    const earlier = byId(code, this.positions);
    const changed = delta.code.filter((node) => diffNodes(earlier.get(node.id), node));
    if (changed.length === 0 && positions === this.positions && !delta.head) return this.latest!.packed;
    return { ...this.head!, nodes: merged(code, changed, this.positions, positions) };
  }
}
