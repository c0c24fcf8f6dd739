import { distance } from "fastest-levenshtein";
import { foldName } from "#schemas";
import type { Complaint, Range } from "#schemas";
import { limit, mergeConflict, syntax } from "./diagnostics.ts";
import { MAX_PROBLEMS } from "./limits.ts";
import type { Problem } from "./tree.ts";

export type ProblemFix = Problem["fixes"][number];

export function problem(complaint: Complaint, range: Range, fixes: ProblemFix[] = []): Problem {
  return { ...complaint, from: range.from, to: range.to, fixes };
}

export function replaceFix(title: string, range: Range, insert: string): ProblemFix {
  return { title, edits: [{ from: range.from, to: range.to, insert }] };
}

export function advice(title: string): ProblemFix {
  return { title, edits: [] };
}

/** Marks the place from which a file is not checked, because too much was wrong above it. */
export function tooManyProblems(from: number): Problem {
  const cause = `There are over ${MAX_PROBLEMS.toLocaleString("en")} problems above this place, so the rest is not checked.`;
  return problem(limit(cause), { from, to: from });
}

/** Comparing two names takes time in proportion to both lengths. */
const LONGEST_COMPARED = 200;

/** The candidate that a name is most likely a slip for. */
export function nearest(name: string, candidates: Iterable<string>): string | undefined {
  if (name.length > LONGEST_COMPARED) return undefined;
  const folded = foldName(name);
  let best: string | undefined;
  let bestDistance = folded.length < 4 ? 2 : 3;
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - folded.length) >= bestDistance) continue;
    const apart = distance(folded, foldName(candidate));
    if (apart < bestDistance) {
      best = candidate;
      bestDistance = apart;
    }
  }
  return best;
}

export function spellingFixes(word: Range & { text: string }, candidates: Iterable<string>): ProblemFix[] {
  const meant = nearest(word.text, candidates);
  return meant === undefined ? [] : [replaceFix(`Change it to "${meant}"`, word, meant)];
}

/** Unwinds to the line that is being read. It is no Error, because a stack trace per broken line is slow. */
export class Unreadable {
  readonly problem: Problem;

  constructor(cause: Problem) {
    this.problem = cause;
  }
}

export function failSyntax(cause: string, range: Range, fixes?: ProblemFix[]): never {
  throw new Unreadable(problem(syntax(cause), range, fixes));
}

export function failLimit(cause: string, range: Range): never {
  throw new Unreadable(problem(limit(cause), range));
}

/** Runs a reader, and returns what it read or the problem that stopped it. */
export function attempt<Result>(read: () => Result): Result | Unreadable {
  try {
    return read();
  } catch (error) {
    if (error instanceof Unreadable) return error;
    throw error;
  }
}

export function findMergeConflict(text: string): Problem | undefined {
  const marker = /^<{7}(?: .*)?$/m.exec(text);
  if (!marker) return undefined;
  return problem(mergeConflict(), { from: marker.index, to: marker.index + marker[0].length });
}

/** "a, b or c". */
export function listWithOr(items: readonly string[]): string {
  if (items.length < 2) return items.join("");
  return `${items.slice(0, -1).join(", ")} or ${items.at(-1)}`;
}
