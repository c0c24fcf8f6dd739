import type { Feature, Plugin } from "#schemas";
import { FROM, GLITCH_LEVEL } from "./levels.ts";

const levels = Object.entries({ none: 0, ...FROM }).map(([name, from]) => ({ name, from }));

const glitch: Feature<null> = {
  id: "glitch",
  resources: ["glitch.css", "glitch.js"],
  variables: () => [{ name: GLITCH_LEVEL, type: "whole", start: 0, min: 0, max: 10, levels }],
  isUsed: ({ settings }) => settings.player?.glitch !== undefined,
  createBuild: () => () => ({ data: null, diagnostics: [] }),
};

export const glitchPlugin: Plugin = { name: "glitch", features: [glitch] };
