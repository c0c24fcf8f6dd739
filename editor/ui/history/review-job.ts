import type { ReachChanges, StoryChanges } from "#analysis";
import type { ProjectFiles } from "#schemas";

/** Two versions that are being compared in a worker. The routes take longer than the text. */
export interface ReviewJob {
  changes: Promise<StoryChanges>;
  reach: Promise<ReachChanges>;
  stop(): void;
}

export type StartReview = (before: ProjectFiles, after: ProjectFiles) => ReviewJob;
