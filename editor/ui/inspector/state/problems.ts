import { useMemo } from "react";
import { foldName, type Diagnostic } from "#schemas";
import { useSnapshot } from "../../state/index.ts";

export type LineProblem = Pick<Diagnostic, "severity" | "message">;

/** The gravest problem of each line of a node, by its distance from the "==" line. */
export function useProblems(name: string): ReadonlyMap<number, LineProblem> {
  // Flat, so that a compile which changes none of them draws nothing.
  const flat = useSnapshot((snapshot) => {
    const place = snapshot.placeOf(foldName(name));
    if (!place) return [];
    return snapshot.diagnostics
      .filter(({ file, from }) => file === place.file && from >= place.from && from < place.to)
      .map(({ line, severity, message }) => JSON.stringify([line - place.line, { severity, message }]));
  });
  return useMemo(() => {
    const problems = new Map<number, LineProblem>();
    for (const entry of flat) {
      const [line, problem] = JSON.parse(entry) as [number, LineProblem];
      if (problems.get(line)?.severity !== "error") problems.set(line, problem);
    }
    return problems;
  }, [flat]);
}
