import { MapView, sameItems } from "#schemas";
import type { Diagnostic } from "#schemas";
import type { CompiledNode } from "../node/compile-node.ts";
import type { NodeSummary, Stats } from "../types.ts";
import { placeFindings } from "./findings.ts";
import type { Entry } from "./findings.ts";
import { link } from "./link.ts";
import type { Links, Surroundings } from "./link.ts";
import { hasSamePlot } from "./plot.ts";
import { poolOfTable } from "./pools.ts";

/** Both maps are by id, in written order, without duplicates. */
export interface Linked extends Pick<Links, "pools" | "endings" | "aliases" | "duplicates"> {
  compiled: ReadonlyMap<string, CompiledNode>;
  summaries: ReadonlyMap<string, NodeSummary>;
  stats: Stats;
  entryOf(id: string): Entry | undefined;
  diagnostics: Diagnostic[];
  /** The same object for as long as the story is only reworded. */
  plot: object;
}

interface Latest {
  inputs: unknown[];
  entries: readonly Entry[];
  links: Links;
  plot: object;
}

function inputsOf({ declared, texts, assets, puzzles }: Surroundings): unknown[] {
  const tables = [...texts].filter(([file]) => poolOfTable(file));
  return [declared, assets, ...puzzles.values(), ...tables.flat()];
}

/** The indexes of the nodes that changed. Undefined if more than their words did. */
function findReworded(before: readonly Entry[], after: readonly Entry[]): number[] | undefined {
  if (before.length !== after.length) return undefined;
  const reworded: number[] = [];
  for (let index = 0; index < after.length; index++) {
    const earlier = before[index]!;
    const entry = after[index]!;
    if (earlier === entry || earlier.compiled === entry.compiled) continue;
    if (!hasSamePlot(earlier.tree, entry.tree)) return undefined;
    reworded.push(index);
  }
  return reworded;
}

/** What linking found in a node holds offsets in it, and a duplicate's message holds a line. */
function stillHold({ duplicates, found }: Links, reworded: readonly number[]): boolean {
  return duplicates.size === 0 && reworded.every((index) => !found.has(index));
}

function statsOf(summaries: ReadonlyMap<string, NodeSummary>): Stats {
  const stats = { scenes: summaries.size, lines: 0, words: 0 };
  summaries.forEach(({ lines, words }) => {
    stats.lines += lines;
    stats.words += words;
  });
  return stats;
}

function linkedOf(entries: readonly Entry[], links: Links, plot: object): Linked {
  const { pools, endings, aliases, duplicates, indexes } = links;
  const summaries = new MapView(indexes, (index) => entries[index]!.compiled.summary);
  return {
    compiled: new MapView(indexes, (index) => entries[index]!.compiled),
    summaries,
    stats: statsOf(summaries),
    pools,
    endings,
    aliases,
    duplicates,
    plot,
    entryOf: (id) => entries[indexes.get(id) ?? -1],
    diagnostics: [...links.diagnostics, ...placeFindings(entries, links.found)],
  };
}

/** Links a story after every edit. Most keys only reword a node, and then the earlier links still hold. */
export class Linker {
  private latest: Latest | undefined;

  link(entries: readonly Entry[], surroundings: Surroundings): Linked {
    const inputs = inputsOf(surroundings);
    const earlier = this.latest;
    const reworded = earlier && sameItems(inputs, earlier.inputs) && findReworded(earlier.entries, entries);
    const links =
      reworded && stillHold(earlier.links, reworded) ? earlier.links : link(entries, surroundings);
    const plot = reworded ? earlier.plot : {};
    this.latest = { inputs, entries, links, plot };
    return linkedOf(entries, links, plot);
  }
}
