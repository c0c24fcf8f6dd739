import { wrap } from "comlink";
import type { StartReview } from "#ui";
import type { Reviewer } from "./review-worker.ts";
import { pluginSources } from "./third-party/plugin-sources.ts";

/** Each review has a worker of its own, so a long search for routes delays no keystroke and can be stopped. */
export const startReview: StartReview = (before, after) => {
  const worker = new Worker(new URL("./review-worker.ts", import.meta.url), { type: "module" });
  const failure = new Promise<never>((_, reject) => {
    worker.addEventListener("error", () => reject(new Error("Part of the editor could not be loaded.")));
  });
  const reviewer = wrap<Reviewer>(worker);
  const stop = (): void => worker.terminate();
  const changes = Promise.race([
    pluginSources().then((sources) => reviewer.changes(before, after, sources)),
    failure,
  ]);
  const reach = changes.then(() => reviewer.reach());
  reach.then(stop, stop);
  return { changes, reach, stop };
};
