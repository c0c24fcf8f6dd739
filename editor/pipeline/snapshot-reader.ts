import type { Chapter, NodeSummary } from "#compiler";
import type { Diagnostic, JsonNode, JsonProgram, Program, ProgramNode } from "#schemas";
import type { Delta } from "./delta.ts";
import { HeadReader } from "./head.ts";
import type { Head } from "./head.ts";
import { sameItems } from "./same-items.ts";
import type { NodePlace, Snapshot } from "./snapshot.ts";

const unjsonNodes = new WeakMap<JsonNode, ProgramNode>();

function unpack(packed: JsonNode): ProgramNode {
  if (!unjsonNodes.has(packed)) unjsonNodes.set(packed, JSON.parse(packed.json) as ProgramNode);
  return unjsonNodes.get(packed)!;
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
    return delta.chapters.map((chapter) => {
      if (typeof chapter === "string") return known.get(chapter)!;
      const before = known.get(chapter.file)?.nodes;
      return before && sameItems(before, chapter.nodes) ? { ...chapter, nodes: before } : chapter;
    });
  }

  /** The earlier map with some values replaced, in the present written order. */
  private updated<Value>(
    earlier: ReadonlyMap<string, Value>,
    changed: ReadonlyMap<string, Value>,
  ): Map<string, Value> {
    const result = new Map<string, Value>();
    for (const id of this.positions.keys()) result.set(id, changed.get(id) ?? earlier.get(id)!);
    return result;
  }

  private readSummaries(delta: Delta, isSameOrder: boolean): ReadonlyMap<string, NodeSummary> {
    const earlier = this.latest?.nodes ?? new Map<string, NodeSummary>();
    const changed = (JSON.parse(delta.summaries) as NodeSummary[]).filter((summary) => {
      return !earlier.has(summary.id) || JSON.stringify(earlier.get(summary.id)) !== JSON.stringify(summary);
    });
    if (changed.length === 0 && isSameOrder) return earlier;
    return this.updated(earlier, new Map(changed.map((summary) => [summary.id, summary])));
  }

  private readCode(delta: Delta, isSameOrder: boolean): JsonProgram {
    const changed = delta.code.filter(({ id, json }) => this.code.get(id)?.json !== json);
    if (changed.length === 0 && isSameOrder && delta.head === undefined) return this.latest!.packed;
    this.code = this.updated(this.code, new Map(changed.map((node) => [node.id, node])));
    return { ...this.head!, nodes: [...this.code.values()] };
  }
}
