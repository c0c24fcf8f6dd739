import type { Plugin } from "#schemas";
import { challengesFeature } from "./build/feature.ts";
import { findUses } from "./build/uses.ts";

export const challengesPlugin: Plugin = {
  name: "puzzle-challenges",
  features: [challengesFeature],
  findUses,
};
