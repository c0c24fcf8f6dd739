import { comparePaths, type Diagnostic, type Fix } from "#schemas";
import { toast } from "../kit/index.ts";
import { applyGesture, getSnapshot, reveal, useSelection } from "../state/index.ts";

export function revealProblem({ file, line, from, to }: Diagnostic, focus = false): void {
  reveal({ file, line, range: { from, to } }, "problems", { focus });
}

/** The fix is looked up again, because its offsets are wrong if the text has changed since it was listed. */
export function applyFix(problem: Diagnostic, fix: Fix): Promise<void> {
  return applyGesture(({ snapshot }) => {
    const distance = (other: Diagnostic): number => Math.abs(other.from - problem.from);
    const [current] = snapshot.diagnostics
      .filter((other) => other.file === problem.file && other.message === problem.message)
      .sort((a, b) => distance(a) - distance(b));
    const changes = current?.fixes.find((other) => other.title === fix.title)?.changes;
    if (!changes) toast("That problem has changed since it was listed, so nothing was done.");
    return changes ?? [];
  });
}

export function goToNextProblem(direction: 1 | -1): void {
  const { file = "", line = 0, range } = useSelection.getState();
  const { diagnostics } = getSnapshot();
  const ordered = direction === 1 ? diagnostics : diagnostics.toReversed();
  const ahead = (problem: Diagnostic): number =>
    comparePaths(problem.file, file) || problem.line - line || problem.from - (range?.from ?? problem.from);
  const next = ordered.find((problem) => ahead(problem) * direction > 0) ?? ordered[0];
  if (next) revealProblem(next, true);
}
