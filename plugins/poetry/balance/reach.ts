import { diceFor, judgePoem } from "../puzzles/index.ts";
import { toScore } from "../scoring/index.ts";
import { remember } from "./remember.ts";
import { play } from "./sitting.ts";
import type { Sitting } from "./sitting.ts";

/** What keeps a reader from giving an S. The first two are proven. The last is only a search that failed. */
export type Shortfall =
  | { kind: "unfinishable"; cause: string }
  | { kind: "capped"; ceiling: number }
  | { kind: "not-found"; best: number | undefined };

/** Most puzzles give an S at the first careful try, which saves the search. */
function isEasy({ rules, config, taste }: Sitting): boolean {
  const answer = rules.attempt(config, taste, 1, diceFor(1));
  return rules.missing(config, answer) === undefined && judgePoem(rules, config, answer, taste).grade === "S";
}

export const shortfallOf = remember((sitting: Sitting): Shortfall | undefined => {
  const { config, taste, survey } = sitting;
  const cause = survey.obstacle?.(config);
  if (cause) return { kind: "unfinishable", cause };
  if (isEasy(sitting)) return undefined;
  const ceiling = toScore(survey.ceiling?.(config, taste) ?? Infinity);
  if (ceiling < config.rules.grade_S) return { kind: "capped", ceiling };
  const best = play(sitting, "best");
  return best?.grade === "S" ? undefined : { kind: "not-found", best: best?.score };
});
