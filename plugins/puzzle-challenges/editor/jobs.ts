import type { JobHandlers } from "#pipeline";
import { mean } from "#poetry/puzzles";
import { dailyOf, dealAll, floorOf } from "../generate/deal.ts";
import { previewOf, scoreOf } from "../preview.ts";
import type { Preview } from "../preview.ts";
import { challengesOf } from "../types.ts";

/** One floor of the difficulty curve. Its scores are means over its rounds. */
export interface FloorFigures {
  needed: number;
  casual: number;
  expert: number;
  isSolvable: boolean;
}

interface ChallengeJobs {
  /** A date, or a floor. */
  challengePreview(args: { which: string | number }): Preview[];
  /** Undefined above the top. The page asks floor by floor, so that no edit waits for the whole tower. */
  challengeFloor(args: { floor: number }): FloorFigures | undefined;
}

declare module "#pipeline" {
  interface Jobs extends ChallengeJobs {}
}

export const CHALLENGE_JOBS: Pick<JobHandlers, keyof ChallengeJobs> = {
  challengePreview({ project }, { which }) {
    const data = challengesOf(project.program);
    if (!data) return [];
    return dealAll(data, typeof which === "string" ? dailyOf(data, which) : floorOf(data, which)).map(
      previewOf,
    );
  },
  challengeFloor({ project }, { floor }) {
    const data = challengesOf(project.program);
    if (!data || floor > data.tower.length) return undefined;
    const rounds = dealAll(data, floorOf(data, floor));
    return {
      needed: mean(rounds.map(({ needed }) => needed)),
      casual: mean(rounds.map((dealt) => scoreOf(dealt, "casual"))),
      expert: mean(rounds.map((dealt) => scoreOf(dealt, "expert"))),
      isSolvable: rounds.every(({ isSolvable }) => isSolvable),
    };
  },
};
