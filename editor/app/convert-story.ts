import { wrap } from "comlink";
import type { ConvertStory } from "#ui";

/** Each import has a worker of its own, so the page stays alive and the memory is freed afterwards. */
export const convertStory: ConvertStory = (files, taken) => {
  const worker = new Worker(new URL("./import-worker.ts", import.meta.url), { type: "module" });
  const failure = new Promise<never>((_, reject) => {
    worker.addEventListener("error", () => reject(new Error("The importer could not be loaded.")));
  });
  return Promise.race([wrap<ConvertStory>(worker)(files, taken), failure]).finally(() => worker.terminate());
};
