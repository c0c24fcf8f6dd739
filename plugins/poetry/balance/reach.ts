import type { PuzzleResult } from "#schemas";
import { toScore } from "../scoring/index.ts";
import { remember } from "./remember.ts";
import { play } from "./sitting.ts";
import type { Sitting } from "./sitting.ts";

/** What keeps a reader from giving an S. The first two are proven. The last is only a search that failed. */
export type Shortfall =
  | { kind: "unfinishable"; cause: string }
  | { kind: "capped"; ceiling: number }
  | { kind: "not-found"; best: number | undefined };

/** `best` is the best poem that a search found. */
export function shortfallAfter(best: PuzzleResult | undefined): Shortfall | undefined {
  return best?.grade === "S" ? undefined : { kind: "not-found", best: best?.score };
}

/** What can be told within a compile. Most types take too long to search, and leave that to the Balance view. */
export const shortfallOf = remember((sitting: Sitting): Shortfall | undefined => {
  const { config, taste, survey } = sitting;
  const cause = survey.obstacle?.(config);
  if (cause) return { kind: "unfinishable", cause };
  const ceiling = toScore(survey.ceiling?.(config, taste) ?? Infinity);
  if (ceiling < config.rules.grade_S) return { kind: "capped", ceiling };
  return survey.isWorthSearching?.(config, taste) ? shortfallAfter(play(sitting, "best")) : undefined;
});
