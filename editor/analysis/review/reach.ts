import { hasErrors } from "#compiler";
import type { CompiledProject } from "#compiler";
import { foldName } from "#schemas";
import { findRoutes } from "../routes/routes.ts";
import { matchScenes } from "./match-scenes.ts";
import type { ReachChange, ReachChanges } from "./types.ts";

/** The endings and dates whose verdict differs, and the new ones that no route was found to. */
export function reviewReach(before: CompiledProject, after: CompiledProject, budget?: number): ReachChanges {
  const broken = [before, after].findIndex(({ diagnostics }) =>
    hasErrors(diagnostics.filter(({ stopsOnly }) => !stopsOnly)),
  );
  if (broken >= 0) {
    const version = broken === 0 ? "first" : "second";
    return { changes: [], skipped: `Routes were not compared, because the ${version} version has errors.` };
  }
  const earlier = findRoutes(before.program, { budget });
  const later = findRoutes(after.program, { budget, earlier });
  const verdicts = new Map([...earlier.endings, ...earlier.dates].map((node) => [foldName(node.id), node]));
  const ancestry = matchScenes(before, after);
  const changes = [...later.endings, ...later.dates].flatMap((node): ReachChange | [] => {
    const id = foldName(node.id);
    const was = verdicts.get(ancestry.get(id)?.compiled.node.id ?? "")?.verdict;
    if (node.verdict === (was ?? "reachable")) return [];
    const reason = node.verdict === "impossible" ? node.reason : undefined;
    return {
      id,
      title: node.title,
      kind: after.nodes.get(id)!.kind,
      before: was,
      after: node.verdict,
      reason,
    };
  });
  return { changes };
}
