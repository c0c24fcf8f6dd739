import { expose } from "comlink";
import { importStory } from "#importing";
import type { PluginSource } from "#schemas";
import type { ConvertStory } from "#ui";
import { IMPORTERS } from "./importers.ts";
import { loadInWorker } from "./third-party/load-in-worker.ts";

export type ConvertWith = (
  plugins: PluginSource[],
  ...args: Parameters<ConvertStory>
) => ReturnType<ConvertStory>;

const convert: ConvertWith = async (plugins, files, taken) => {
  const added = (await loadInWorker(plugins)).flatMap(({ importers = [] }) => importers);
  const sources = Array.from(files, ([path, file]) => ({
    path,
    size: file.size,
    read: async () => new Uint8Array(await file.arrayBuffer()),
  }));
  return importStory(sources, [...added, ...IMPORTERS], { taken });
};

expose(convert);
