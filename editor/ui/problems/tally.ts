import type { Diagnostic, Severity } from "#schemas";

export interface Tally {
  counts: Record<Severity, number>;
  /** The worst error or warning in each node and in each file. */
  byNode: Map<string, Severity>;
  byFile: Map<string, Severity>;
}

const tallies = new WeakMap<readonly Diagnostic[], Tally>();

export function tallyOf(diagnostics: readonly Diagnostic[]): Tally {
  let tally = tallies.get(diagnostics);
  if (tally) return tally;
  tally = { counts: { error: 0, warning: 0, info: 0 }, byNode: new Map(), byFile: new Map() };
  for (const { severity, node, file } of diagnostics) {
    tally.counts[severity]++;
    if (severity === "info") continue;
    if (node && tally.byNode.get(node) !== "error") tally.byNode.set(node, severity);
    if (tally.byFile.get(file) !== "error") tally.byFile.set(file, severity);
  }
  tallies.set(diagnostics, tally);
  return tally;
}
