import type { Chapter, NodeSummary } from "#compiler";
import { diffNodes, sameItems, unpackNode } from "#schemas";
import type { Diagnostic, JsonNode, JsonProgram, Program, ProgramNode } from "#schemas";
import type { Delta } from "./delta.ts";
import { HeadReader } from "./head.ts";
import type { Head } from "./head.ts";
import type { NodePlace, Snapshot } from "./snapshot.ts";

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

/** Builds the page's snapshots from the worker's deltas. What did not change stays the same object. */
export class SnapshotReader {
  private latest: Snapshot | undefined;
  private readonly heads = new HeadReader();
  private head: Head | undefined;
  /** In written order. */
  private code = new Map<string, JsonNode>();
  /** Each node's chapter and its index there. */
  private positions = new Map<string, [number, number]>();

  read(delta: Delta, version: number): Snapshot {
    const earlier = this.latest;
    const chapters = this.readChapters(delta);
    const isSameOrder =
      earlier !== undefined &&
      sameItems(
        chapters.map(({ nodes }) => nodes),
        earlier.chapters.map(({ nodes }) => nodes),
      );
    if (!isSameOrder) {
      this.positions = new Map(
        chapters.flatMap(({ nodes }, chapter) => nodes.map((id, index) => [id, [chapter, index]])),
      );
    }
    if (delta.head !== undefined) this.head = this.heads.read(delta.head);
    const packed = this.readCode(delta, isSameOrder);

    const { positions } = this;
    const { scenes, lines, words } = delta.stats;
    const isSameStats =
      earlier?.stats.scenes === scenes && earlier.stats.lines === lines && earlier.stats.words === words;
    this.latest = {
      version,
      declarations: delta.declarations ?? earlier!.declarations,
      diagnostics:
        delta.diagnostics === undefined
          ? earlier!.diagnostics
          : (JSON.parse(delta.diagnostics) as Diagnostic[]),
      nodes: this.readSummaries(delta, isSameOrder),
      chapters: earlier && sameItems(chapters, earlier.chapters) ? earlier.chapters : chapters,
      stats: isSameStats ? earlier.stats : delta.stats,
      assets: packed.assets,
      plot: delta.isSamePlot ? earlier!.plot : {},
      packed,
      program: packed === earlier?.packed ? earlier.program : unpackedWhenRead(packed),
      placeOf(node) {
        const [chapter = -1, index = 0] = positions.get(node) ?? [];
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
    return delta.chapters.map((changed) => {
      const before = known.get(changed.file);
      return changed.starts ? ({ ...before, ...changed } as Chapter) : before!;
    });
  }

  private readSummaries(delta: Delta, isSameOrder: boolean): ReadonlyMap<string, NodeSummary> {
    const earlier = this.latest?.nodes ?? new Map<string, NodeSummary>();
    const changed = (JSON.parse(delta.summaries) as NodeSummary[]).filter((summary) => {
      return !earlier.has(summary.id) || JSON.stringify(earlier.get(summary.id)) !== JSON.stringify(summary);
    });
    if (changed.length === 0 && isSameOrder) return earlier;
    const summaries = new Map(earlier);
    for (const summary of changed) summaries.set(summary.id, summary);
    if (isSameOrder) return summaries;
    return new Map(Array.from(this.positions.keys(), (id) => [id, summaries.get(id)!]));
  }

  private readCode(delta: Delta, isSameOrder: boolean): JsonProgram {
    const changed = delta.code.filter((node) => diffNodes(this.code.get(node.id), node));
    if (changed.length === 0 && isSameOrder && delta.head === undefined) return this.latest!.packed;
    const { code } = this;
    for (const node of changed) code.set(node.id, node);
    if (!isSameOrder) this.code = new Map(Array.from(this.positions.keys(), (id) => [id, code.get(id)!]));
    return { ...this.head!, nodes: [...this.code.values()] };
  }
}
