import { wrap } from "comlink";
import type { ConvertStory } from "#ui";
import type { ConvertWith } from "./import-worker.ts";
import { pluginSources } from "./third-party/plugin-sources.ts";

/** Each import has a worker of its own, so the page stays alive and the memory is freed afterwards. */
export const convertStory: ConvertStory = (files, taken, signal) => {
  const worker = new Worker(new URL("./import-worker.ts", import.meta.url), { type: "module" });
  const failure = new Promise<never>((_, reject) => {
    worker.addEventListener("error", () => reject(new Error("The importer could not be loaded.")));
    signal?.addEventListener("abort", () => reject(signal.reason));
  });
  const result = pluginSources().then((plugins) => wrap<ConvertWith>(worker)(plugins, files, taken));
  return Promise.race([result, failure]).finally(() => worker.terminate());
};
