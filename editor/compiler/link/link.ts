import { placeProblems, problem, replaceFix, schema, spellingFixes } from "#language";
import type { Problem } from "#language";
import { PROJECT_FILE, foldName } from "#schemas";
import type { Diagnostic, Pool } from "#schemas";
import type { Declared } from "../declare/declare.ts";
import { duplicateScene, unknownScene } from "../diagnostics.ts";
import { aliasesOf } from "./assets.ts";
import { Findings } from "./findings.ts";
import type { Entry } from "./findings.ts";
import { checkLoops } from "./loops.ts";
import { NeedsCheck } from "./needs.ts";
import { checkDeadEnds, checkFallbackEnding, checkReachable } from "./paths.ts";
import { gatherPools, orderEndings, poolOfTable } from "./pools.ts";
import { checkTitleAssets } from "./title-assets.ts";
import { applyWeights } from "./weights.ts";

/** What linking needs besides the nodes. */
export interface Surroundings {
  declared: Declared;
  texts: ReadonlyMap<string, string>;
  assets: ReadonlyMap<string, string>;
  /** Names as written, by id. */
  puzzles: ReadonlyMap<string, string>;
}

export interface Links {
  /** The index of each node's entry, by id, in written order. */
  indexes: Map<string, number>;
  /** The entries whose name an earlier one has. */
  duplicates: ReadonlySet<Entry>;
  pools: Pool[];
  endings: string[];
  /** Files that scripts find under another key than their own. */
  aliases: [string, string][];
  /** Problems in scripts, by the index of their entry. */
  found: Map<number, Problem[]>;
  /** Problems in other files. */
  diagnostics: Diagnostic[];
}

type Index = Pick<Links, "indexes" | "duplicates"> & { nodes: Map<string, Entry> };

function indexNodes(entries: readonly Entry[], findings: Findings): Index {
  const nodes = new Map<string, Entry>();
  const indexes = new Map<string, number>();
  const duplicates = new Set<Entry>();
  for (const [index, entry] of entries.entries()) {
    const { id } = entry.compiled.node;
    if (nodes.has(id)) {
      duplicates.add(entry);
    } else if (id) {
      nodes.set(id, entry);
      indexes.set(id, index);
    }
  }
  for (const entry of duplicates) {
    const { id, name } = entry.compiled.node;
    let number = 2;
    while (nodes.has(`${id}_${number}`)) number++;
    const range = entry.tree.head!.name;
    const { file, line } = nodes.get(id)!;
    findings.report(entry, duplicateScene({ name, file, line }), range, [
      replaceFix(`Call this one "${name}_${number}"`, range, `${name}_${number}`),
    ]);
  }
  return { nodes, indexes, duplicates };
}

function checkStart({ declarations, startRange }: Declared, nodes: ReadonlyMap<string, Entry>): Diagnostic[] {
  const { start } = declarations.settings;
  if (start === "" || nodes.has(foldName(start))) return [];
  const names = [...nodes.values()].map(({ compiled }) => compiled.node.name);
  const fixes = spellingFixes({ text: start, ...startRange }, names);
  if (fixes.length === 0 && names[0]) fixes.push(replaceFix(`Start at "${names[0]}"`, startRange, names[0]));
  return placeProblems(
    [problem(unknownScene(start), startRange, fixes)],
    declarations.sources.project ?? "",
    PROJECT_FILE,
  );
}

function checkSeen({ declarations, seen }: Declared, nodes: ReadonlyMap<string, Entry>): Diagnostic[] {
  if (seen.length === 0) return [];
  const endings = [...nodes].flatMap(([id, { compiled }]) => (compiled.node.kind === "ending" ? id : []));
  const earlier = Object.keys(declarations.settings.renamed?.scenes ?? {}).map(foldName);
  const problems = seen
    .filter(({ text }) => !endings.includes(text) && !earlier.includes(text))
    .map((word) =>
      problem(schema(`No ending is called "${word.text}".`), word, spellingFixes(word, endings)),
    );
  return placeProblems(problems, declarations.sources.project ?? "", PROJECT_FILE);
}

/** Joins compiled nodes into a story. It looks at nodes and jumps, and never at what `hasSamePlot` passes over. */
export function link(entries: readonly Entry[], { declared, texts, assets, puzzles }: Surroundings): Links {
  const { declarations } = declared;
  const findings = new Findings();
  const { nodes, indexes, duplicates } = indexNodes(entries, findings);
  const pools = gatherPools(nodes);
  const endings = orderEndings(nodes);

  const needs = new NeedsCheck({ declarations, nodes, pools, puzzles, assets }, findings);
  for (const entry of entries) needs.check(entry);
  const web = { start: foldName(declarations.settings.start), nodes, pools, endings };
  checkReachable(web, findings);
  checkDeadEnds(web, findings);
  checkFallbackEnding(web, findings);
  checkLoops(nodes, findings);

  const tableDiagnostics = [...texts].flatMap(([file, text]) => {
    const pool = pools.get(poolOfTable(file) ?? "");
    return pool ? applyWeights(pool, file, text, declarations) : [];
  });
  return {
    indexes,
    duplicates,
    found: findings.byIndex(entries),
    pools: [...pools.values()],
    endings: endings.map(({ id }) => id),
    aliases: aliasesOf(assets, needs.aliases),
    diagnostics: [
      ...checkStart(declared, nodes),
      ...checkSeen(declared, nodes),
      ...checkTitleAssets(declarations, assets),
      ...tableDiagnostics,
    ],
  };
}
