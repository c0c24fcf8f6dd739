import { placeProblems, problem, replaceFix, schema, spellingFixes } from "#language";
import { PROJECT_FILE, foldName } from "#schemas";
import type { Diagnostic, Pool } from "#schemas";
import type { Declared } from "../declare/declare.ts";
import { duplicateScene, unknownScene } from "../diagnostics.ts";
import { Findings } from "./findings.ts";
import type { Entry } from "./findings.ts";
import { checkLoops } from "./loops.ts";
import { NeedsCheck } from "./needs.ts";
import { checkDeadEnds, checkFallbackEnding, checkReachable } from "./paths.ts";
import { gatherPools, orderEndings, poolOfTable } from "./pools.ts";
import { checkTitleAssets } from "./title-assets.ts";
import { applyWeights } from "./weights.ts";

export interface Linked {
  /** By id, in written order, without duplicates. */
  nodes: Map<string, Entry>;
  pools: Pool[];
  endings: string[];
  /** Files that scripts find under another key than their own. */
  aliases: [string, string][];
  diagnostics: Diagnostic[];
}

function indexNodes(entries: readonly Entry[], findings: Findings): Map<string, Entry> {
  const nodes = new Map<string, Entry>();
  const duplicates: Entry[] = [];
  for (const entry of entries) {
    const { id } = entry.compiled.node;
    if (nodes.has(id)) duplicates.push(entry);
    else if (id) nodes.set(id, entry);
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
  return nodes;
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

/** Joins compiled nodes into a story. It runs after every edit, so it looks at nodes and jumps but at no text. */
export function link(
  entries: readonly Entry[],
  declared: Declared,
  texts: ReadonlyMap<string, string>,
  assets: ReadonlyMap<string, string>,
  puzzles: ReadonlyMap<string, string>,
): Linked {
  const { declarations } = declared;
  const findings = new Findings();
  const nodes = indexNodes(entries, findings);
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
    nodes,
    pools: [...pools.values()],
    endings: endings.map(({ id }) => id),
    aliases: [...needs.aliases].filter((alias): alias is [string, string] => alias[1] !== undefined),
    diagnostics: [
      ...checkStart(declared, nodes),
      ...checkSeen(declared, nodes),
      ...checkTitleAssets(declarations, assets),
      ...findings.place(entries),
      ...tableDiagnostics,
    ],
  };
}
