import type { PuzzleResult } from "#schemas";
import { toScore } from "../scoring/index.ts";
import { remember } from "../remember.ts";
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

/** What can be proven within a compile. */
export const shortfallOf = remember((sitting: Sitting): Shortfall | undefined => {
  const { config, taste, survey } = sitting;
  const cause = survey.obstacle?.(config);
  if (cause) return { kind: "unfinishable", cause };
  const ceiling = toScore(survey.ceiling?.(config, taste) ?? Infinity);
  return ceiling < config.rules.grade_S ? { kind: "capped", ceiling } : undefined;
});

/** What a search adds to that. Most types take too long to search, and leave it to the Balance view. */
export const searchedShortfallOf = remember(async (sitting: Sitting): Promise<Shortfall | undefined> => {
  if (shortfallOf(sitting) || !sitting.survey.isWorthSearching?.(sitting.config, sitting.taste))
    return undefined;
  // An edit that is waiting is compiled first.
  await new Promise((resolve) => setTimeout(resolve));
  return shortfallAfter(play(sitting, "best"));
});
