import { expose } from "comlink";
import { importStory } from "#importing";
import type { ConvertStory } from "#ui";
import { IMPORTERS } from "./importers.ts";

const convert: ConvertStory = (files, taken) => {
  const sources = Array.from(files, ([path, file]) => ({
    path,
    size: file.size,
    read: async () => new Uint8Array(await file.arrayBuffer()),
  }));
  return importStory(sources, IMPORTERS, taken);
};

expose(convert);
