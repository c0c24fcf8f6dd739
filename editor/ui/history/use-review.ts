import { useEffect, useState } from "react";
import type { ReachChanges, StoryChanges } from "#analysis";
import { messageOf } from "../kit/index.ts";
import { getProject } from "../state/index.ts";
import { readSnapshot } from "./actions.ts";
import type { ReviewJob, StartReview } from "./review-job.ts";

/** In place of a snapshot's id. */
export const NOW = "";
const QUIET_MS = 400;

export interface Review {
  changes?: StoryChanges;
  reach?: ReachChanges;
  failure?: string;
}

/** Compares two versions, and again whenever one of them is the project and that changes. */
export function useReview(startReview: StartReview, from: string, to: string): Review {
  const [review, setReview] = useState<Review>({});
  useEffect(() => {
    const { workspace } = getProject();
    const versions = Promise.all([readSnapshot(from), to === NOW ? undefined : readSnapshot(to)]);
    let job: ReviewJob | undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isWanted = true;
    async function compare(): Promise<void> {
      try {
        const [before, after = workspace.files()] = await versions;
        if (!isWanted) return;
        job?.stop();
        job = startReview(before, after);
        const changes = await job.changes;
        setReview({ changes });
        setReview({ changes, reach: await job.reach });
      } catch (error) {
        if (isWanted) setReview({ failure: messageOf(error) });
      }
    }
    void compare();
    const stop = workspace.onChange(() => {
      clearTimeout(timer);
      if (to === NOW) timer = setTimeout(() => void compare(), QUIET_MS);
    });
    return () => {
      isWanted = false;
      stop();
      clearTimeout(timer);
      job?.stop();
    };
  }, [startReview, from, to]);
  return review;
}
