import { sameItems } from "#schemas";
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
interface Contents {
  compiled: Map<string, CompiledNode>;
  summaries: Map<string, NodeSummary>;
  stats: Stats;
}

export interface Linked extends Contents, Pick<Links, "pools" | "endings" | "aliases" | "duplicates"> {
  entryOf(id: string): Entry | undefined;
  diagnostics: Diagnostic[];
  /** The same object for as long as the story is only reworded. */
  plot: object;
}

interface Latest {
  inputs: unknown[];
  entries: readonly Entry[];
  links: Links;
  contents: Contents;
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
  for (const [index, entry] of after.entries()) {
    const earlier = before[index]!;
    if (earlier === entry || earlier.compiled === entry.compiled) continue;
    if (!hasSamePlot(earlier.tree, entry.tree)) return undefined;
    reworded.push(index);
  }
  return reworded;
}

/** The contents with these nodes added, or put in the place of their earlier versions. */
function withNodes(earlier: Contents | undefined, nodes: readonly CompiledNode[]): Contents {
  if (earlier && nodes.length === 0) return earlier;
  const compiled = new Map(earlier?.compiled);
  const summaries = new Map(earlier?.summaries);
  let { lines, words } = earlier?.stats ?? { lines: 0, words: 0 };
  for (const node of nodes) {
    const { summary } = node;
    if (summary.id === "") continue;
    const replaced = earlier?.summaries.get(summary.id);
    compiled.set(summary.id, node);
    summaries.set(summary.id, summary);
    lines += summary.lines - (replaced?.lines ?? 0);
    words += summary.words - (replaced?.words ?? 0);
  }
  return { compiled, summaries, stats: { scenes: compiled.size, lines, words } };
}

/** What linking found in a node holds offsets in it, and a duplicate's message holds a line. */
function stillHold({ duplicates, found }: Links, reworded: readonly number[]): boolean {
  return duplicates.size === 0 && reworded.every((index) => !found.has(index));
}

function update(earlier: Latest | undefined, entries: readonly Entry[], surroundings: Surroundings): Latest {
  const inputs = inputsOf(surroundings);
  const nodesAt = (indexes: Iterable<number>): CompiledNode[] =>
    Array.from(indexes, (index) => entries[index]!.compiled);
  const reworded = earlier && sameItems(inputs, earlier.inputs) && findReworded(earlier.entries, entries);
  if (reworded && stillHold(earlier.links, reworded))
    return { ...earlier, entries, contents: withNodes(earlier.contents, nodesAt(reworded)) };

  const links = link(entries, surroundings);
  const contents = withNodes(undefined, nodesAt(links.indexes.values()));
  return { inputs, entries, links, contents, plot: reworded ? earlier.plot : {} };
}

/** Links a story after every edit. Most keys only reword a node, and then the earlier links still hold. */
export class Linker {
  private latest: Latest | undefined;

  link(entries: readonly Entry[], surroundings: Surroundings): Linked {
    this.latest = update(this.latest, entries, surroundings);
    const { links, contents, plot } = this.latest;
    const { pools, endings, aliases, duplicates, indexes } = links;
    return {
      ...contents,
      pools,
      endings,
      aliases,
      duplicates,
      plot,
      entryOf: (id) => entries[indexes.get(id) ?? -1],
      diagnostics: [...links.diagnostics, ...placeFindings(entries, links.found)],
    };
  }
}
