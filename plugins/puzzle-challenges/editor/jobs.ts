import type { JobHandlers } from "#pipeline";
import { mean } from "#poetry/puzzles";
import { waysPast } from "../generate/challenges.ts";
import { dealAll } from "../generate/deal.ts";
import { previewWays, scoreOf } from "../preview.ts";
import type { WayPreview } from "../preview.ts";
import { challengesOf } from "../types.ts";

/** One floor of the difficulty curve. Its scores are means over the rounds of its usual way. */
export interface FloorFigures {
  needed: number;
  casual: number;
  expert: number;
  isSolvable: boolean;
}

interface ChallengeJobs {
  /** A date, or a floor. */
  challengePreview(args: { which: string | number }): WayPreview[];
  /** Undefined above the top. The page asks floor by floor, so that no edit waits for the whole tower. */
  challengeFloor(args: { floor: number }): FloorFigures | undefined;
}

declare module "#pipeline" {
  interface Jobs extends ChallengeJobs {}
}

export const CHALLENGE_JOBS: Pick<JobHandlers, keyof ChallengeJobs> = {
  challengePreview({ project }, { which }) {
    const data = challengesOf(project.program);
    return data ? previewWays(data, which) : [];
  },
  challengeFloor({ project }, { floor }) {
    const data = challengesOf(project.program);
    if (!data || floor > data.tower.length) return undefined;
    const ways = waysPast(data, floor).map((way) => dealAll(data, way));
    const rounds = ways[0]!;
    return {
      needed: mean(rounds.map(({ needed }) => needed)),
      casual: mean(rounds.map((dealt) => scoreOf(dealt, "casual"))),
      expert: mean(rounds.map((dealt) => scoreOf(dealt, "expert"))),
      isSolvable: ways.flat().every(({ isSolvable }) => isSolvable),
    };
  },
};
