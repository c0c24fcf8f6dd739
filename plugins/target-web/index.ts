import type { Plugin } from "#schemas";
import { buildWeb } from "./build.ts";

export const webTarget: Plugin = {
  name: "target-web",
  targets: [{ id: "web", label: "Web", build: buildWeb }],
};

export { assetFiles } from "./build.ts";
export { STORY_SCRIPT, programInScript } from "./story-script.ts";
export { unusedFiles } from "./used-assets.ts";
