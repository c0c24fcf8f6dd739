import { lineStarts, placeProblems, problem } from "#language";
import type { PlacedNode, Problem, ProblemFix } from "#language";
import type { Complaint, Diagnostic, Range } from "#schemas";
import { keepLatest } from "../memo.ts";
import type { CompiledNode } from "../node/compile-node.ts";

/** A compiled node at its place in a file. */
export interface Entry extends PlacedNode {
  file: string;
  compiled: CompiledNode;
}

/** A report asks for many lines of one node in a row. */
const startsIn = keepLatest(lineStarts);

/** Collects the problems that show only when nodes are seen together. */
export class Findings {
  private readonly problems = new Map<Entry, Problem[]>();

  report(entry: Entry, complaint: Complaint, range: Range, fixes?: ProblemFix[]): void {
    const problems = this.problems.get(entry) ?? [];
    problems.push(problem(complaint, range, fixes));
    this.problems.set(entry, problems);
  }

  /** By the index of their entry, which stays when the text before it changes. */
  byIndex(entries: readonly Entry[]): Map<number, Problem[]> {
    const found = new Map<number, Problem[]>();
    entries.forEach((entry, index) => {
      const problems = this.problems.get(entry);
      if (problems) found.set(index, problems);
    });
    return found;
  }
}

/** Each node's own problems and what linking found in it, at their places in the files. */
export function placeFindings(
  entries: readonly Entry[],
  found: ReadonlyMap<number, Problem[]>,
): Diagnostic[] {
  const diagnostics: Diagnostic[] = [];
  for (let index = 0; index < entries.length; index++) {
    const entry = entries[index]!;
    const { problems, node } = entry.compiled;
    if (problems.length === 0 && !found.has(index)) continue;
    for (const diagnostic of placeProblems(
      [...problems, ...(found.get(index) ?? [])],
      entry.tree.source,
      entry,
    )) {
      if (node.id) diagnostic.node = node.id;
      diagnostics.push(diagnostic);
    }
  }
  return diagnostics;
}

/** The range of a node's line without its indent. `at` counts from the "==" line. */
export function lineRange({ source }: PlacedNode["tree"], at: number): Range {
  const starts = startsIn(source);
  const start = starts[at] ?? starts.at(-1)!;
  const end = source.indexOf("\n", start);
  const text = source.slice(start, end < 0 ? undefined : end);
  const from = start + text.length - text.trimStart().length;
  return { from, to: from + text.trim().length };
}

/** A fix that adds lines after the last of a node's own. */
export function appendFix(title: string, { tree }: Entry, lines: string): ProblemFix {
  const end = Math.max(tree.head?.to ?? 0, tree.header.at(-1)?.to ?? 0, tree.body.at(-1)?.end ?? 0);
  return { title, edits: [{ from: end, to: end, insert: `\n${lines}` }] };
}
