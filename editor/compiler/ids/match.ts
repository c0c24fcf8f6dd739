import type { CompiledNode } from "../node/compile-node.ts";
import { align, findRewordings } from "./align.ts";
import type { Alignment } from "./align.ts";
import { deriveId } from "./derive.ts";
import type { LineRecord } from "./derive.ts";

/** Recorded lines by the id of the node that held them. */
export type Recorded = ReadonlyMap<string, readonly LineRecord[]>;

interface Open extends Alignment {
  compiled: CompiledNode;
}

const NO_RECORDS: readonly LineRecord[] = [];

function groupByText(records: Iterable<LineRecord>): Map<string, LineRecord[]> {
  const groups = new Map<string, LineRecord[]>();
  for (const record of records) {
    const group = groups.get(record.text) ?? [];
    group.push(record);
    groups.set(record.text, group);
  }
  return groups;
}

/** Matches present lines with recorded ones, so that an id outlives rewording, moving and renaming. */
export class IdMatcher {
  readonly recorded: Recorded;
  /** Lines that were deleted earlier, in case they are pasted or undone. */
  private readonly deleted: readonly LineRecord[];
  private readonly alignments = new WeakMap<
    CompiledNode,
    { records: readonly LineRecord[]; alignment: Alignment }
  >();
  private readonly repeats = new WeakMap<Alignment, boolean>();
  private holders: Map<string, number> | undefined;
  /** The recorded lines that the latest match left over. */
  unmatched: LineRecord[] = [];

  constructor(recorded: Recorded, deleted: readonly LineRecord[] = []) {
    this.recorded = recorded;
    this.deleted = deleted;
  }

  /** The ids of the lines of each node. A node that is left out keeps its derived ids. */
  match(nodes: ReadonlyMap<string, CompiledNode>): Map<CompiledNode, readonly string[]> {
    const orphans = new Map<string, readonly LineRecord[]>();
    for (const id of this.recorded.keys()) if (!nodes.has(id)) orphans.set(id, this.recorded.get(id)!);
    const adopt = this.adopter(orphans);

    const result = new Map<CompiledNode, readonly string[]>();
    const open: Open[] = [];
    for (const compiled of nodes.values()) {
      const records = this.recorded.get(compiled.node.id) ?? adopt(compiled);
      if (records === compiled.lines) continue;
      const alignment = this.alignment(compiled, records);
      if (alignment.hunks.length === 0 && !this.hasRepeats(alignment))
        result.set(compiled, alignment.ids as string[]);
      else open.push({ compiled, ids: [...alignment.ids], hunks: alignment.hunks });
    }
    this.settle(open, [...orphans.values()].flat(), result);
    return result;
  }

  private alignment(compiled: CompiledNode, records: readonly LineRecord[]): Alignment {
    const cached = this.alignments.get(compiled);
    if (cached?.records === records) return cached.alignment;
    const alignment = align(records, compiled.lines);
    this.alignments.set(compiled, { records, alignment });
    return alignment;
  }

  /** How many records have each id. A merge in git can leave several. */
  private recordCounts(): Map<string, number> {
    if (this.holders) return this.holders;
    this.holders = new Map();
    for (const records of this.recorded.values()) {
      for (const { id } of records) this.holders.set(id, (this.holders.get(id) ?? 0) + 1);
    }
    return this.holders;
  }

  private hasRepeats(alignment: Alignment): boolean {
    const found =
      this.repeats.get(alignment) ?? alignment.ids.some((id) => this.recordCounts().get(id!)! > 1);
    this.repeats.set(alignment, found);
    return found;
  }

  /** A node without records takes those of the vanished node that most of its lines come from. */
  private adopter(
    orphans: Map<string, readonly LineRecord[]>,
  ): (compiled: CompiledNode) => readonly LineRecord[] {
    const homes = new Map(
      [...orphans].flatMap(([id, records]) => records.map(({ text }): [string, string] => [text, id])),
    );
    return ({ lines }) => {
      const votes = new Map<string, number>();
      for (const { text } of homes.size > 0 ? lines : []) {
        const home = homes.get(text);
        if (home !== undefined) votes.set(home, (votes.get(home) ?? 0) + 1);
      }
      const [home = ""] =
        [...votes].find(([id, count]) => orphans.has(id) && count * 2 >= lines.length) ?? [];
      const records = orphans.get(home) ?? NO_RECORDS;
      orphans.delete(home);
      return records;
    };
  }

  private settle(open: Open[], orphaned: LineRecord[], result: Map<CompiledNode, readonly string[]>): void {
    const taken = new Set<string>();
    const give = (node: Open, index: number, id: string): boolean => {
      if (node.ids[index] !== undefined || taken.has(id)) return false;
      node.ids[index] = id;
      taken.add(id);
      return true;
    };
    const giveSameText = (node: Open, groups: Map<string, LineRecord[]>): void => {
      for (const [index, { text }] of node.compiled.lines.entries()) {
        const group = node.ids[index] === undefined ? groups.get(text) : undefined;
        while (group?.length && !give(node, index, group.shift()!.id));
      }
    };
    const removedFrom = ({ hunks }: Open): LineRecord[] => hunks.flatMap(({ removed }) => removed);

    for (const node of open) {
      for (const [index, id] of node.ids.entries()) {
        node.ids[index] = undefined;
        if (id !== undefined) give(node, index, id);
      }
    }
    for (const node of open) giveSameText(node, groupByText(removedFrom(node)));
    const removed = [...open.flatMap(removedFrom), ...orphaned];
    const stillDeleted =
      open.length > 0 ? this.deleted.filter(({ id }) => !this.recordCounts().has(id)) : this.deleted;
    const moved = groupByText([...removed, ...stillDeleted]);
    for (const node of open) giveSameText(node, moved);

    for (const node of open) {
      const { lines, node: source } = node.compiled;
      for (const hunk of node.hunks) {
        const left = {
          removed: hunk.removed.filter(({ id }) => !taken.has(id)),
          added: hunk.added.filter((index) => !node.ids[index]),
        };
        for (const [{ id }, index] of findRewordings(left, lines)) give(node, index, id);
      }
      for (const [index, line] of lines.entries()) {
        for (
          let id = line.id, retry = lines.length + index;
          !node.ids[index];
          id = deriveId(source.id, line.text, retry++)
        ) {
          if (!this.recordCounts().has(id)) give(node, index, id);
        }
      }
      result.set(node.compiled, node.ids as string[]);
    }
    this.unmatched = [...removed, ...stillDeleted].filter(({ id }) => !taken.has(id));
  }
}
