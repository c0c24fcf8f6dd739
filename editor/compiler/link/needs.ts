import { advice, nearest, replaceFix } from "#language";
import type { ProblemFix } from "#language";
import { isReservedName } from "#schemas";
import type { Pool } from "#schemas";
import { emptyPool, missingAsset, unknownPuzzle, unknownScene } from "../diagnostics.ts";
import type { Declarations, Reference } from "../types.ts";
import { findAsset } from "./assets.ts";
import { appendFix } from "./findings.ts";
import type { Entry, Findings } from "./findings.ts";

/** Each suggestion compares a name with all others, so a project full of unknown names gets only the first ones. */
const MAX_SUGGESTIONS = 100;

export interface Supply {
  declarations: Declarations;
  nodes: ReadonlyMap<string, Entry>;
  pools: ReadonlyMap<string, Pool>;
  /** Names as written, by id. */
  puzzles: ReadonlyMap<string, string>;
  assets: ReadonlyMap<string, string>;
}

/** Checks the scenes, pools, puzzles and assets that nodes name. */
export class NeedsCheck {
  /** Files that were found under another key than their own. */
  readonly aliases = new Map<string, string | undefined>();
  private readonly supply: Supply;
  private readonly findings: Findings;
  private readonly suggestions = new Map<string, string | undefined>();

  constructor(supply: Supply, findings: Findings) {
    this.supply = supply;
    this.findings = findings;
  }

  check(entry: Entry): void {
    const { nodes, pools, puzzles, assets } = this.supply;
    let reported: Set<string> | undefined;
    for (const need of entry.compiled.needs) {
      if (need.kind === "scene" && !nodes.has(need.id)) this.reportScene(entry, need);
      if (need.kind === "pool" && !pools.has(need.id)) this.reportPool(entry, need);
      if (need.kind === "puzzle" && !puzzles.has(need.id)) this.reportPuzzle(entry, need);
      if (need.kind !== "asset" || assets.has(need.id) || reported?.has(need.id)) continue;
      reported = (reported ?? new Set<string>()).add(need.id);
      this.checkAsset(entry, need);
    }
  }

  private suggest(need: Reference, name: string, candidates: () => Iterable<string>): ProblemFix[] {
    const key = `${need.kind} ${need.id}`;
    if (!this.suggestions.has(key) && this.suggestions.size < MAX_SUGGESTIONS)
      this.suggestions.set(key, nearest(name, candidates()));
    const meant = this.suggestions.get(key);
    return meant === undefined ? [] : [replaceFix(`Change it to "${meant}"`, need, meant)];
  }

  private reportScene(entry: Entry, need: Reference): void {
    const name = entry.tree.source.slice(need.from, need.to);
    const fixes = this.suggest(need, name, () =>
      [...this.supply.nodes.values()].map(({ compiled }) => compiled.node.name),
    );
    if (!isReservedName(name))
      fixes.push(appendFix(`Create the scene "${name}"`, entry, `\n== scene ${name}`));
    this.findings.report(entry, unknownScene(name), need, fixes);
  }

  private reportPool(entry: Entry, need: Reference): void {
    const name = entry.tree.source.slice(need.from, need.to);
    const fixes = this.suggest(need, name, () => this.supply.pools.keys());
    this.findings.report(entry, emptyPool(name), need, [...fixes, advice(`Add "@pool ${name}" to a scene`)]);
  }

  private reportPuzzle(entry: Entry, need: Reference): void {
    const name = entry.tree.source.slice(need.from, need.to);
    const fixes = this.suggest(need, name, () => this.supply.puzzles.values());
    this.findings.report(entry, unknownPuzzle(name), need, [...fixes, advice(`Add puzzles/${name}.yaml`)]);
  }

  private checkAsset(entry: Entry, need: Reference): void {
    const { assets, declarations } = this.supply;
    if (!this.aliases.has(need.id)) this.aliases.set(need.id, findAsset(assets, need.id, declarations));
    if (this.aliases.get(need.id) !== undefined) return;

    const folder = need.id.slice(0, need.id.lastIndexOf("/") + 1);
    const neighbours = (): string[] =>
      [...assets.keys()].filter((key) => key.startsWith(folder)).map((key) => key.slice(folder.length));
    const fixes = folder.startsWith("cast/")
      ? []
      : this.suggest(need, need.id.slice(folder.length), neighbours);
    this.findings.report(entry, missingAsset(need.id), need, [
      ...fixes,
      advice(`Put a file of that name in assets/${folder}`),
    ]);
  }
}
