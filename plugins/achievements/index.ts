import { keepLatest } from "#compiler";
import type { Feature, Plugin } from "#schemas";
import { FEATURE, type Achievement } from "./achievement.ts";
import { findNeverEarned, neverEarned } from "./never-earned.ts";
import { findTable, readAchievements } from "./table.ts";
import { findUses } from "./uses.ts";

const achievements: Feature<Achievement[]> = {
  id: FEATURE,
  resources: ["achievements.css", "achievements.js"],
  screens: [FEATURE],
  isUsed: ({ texts }) => findTable(texts) !== undefined,
  createBuild() {
    const read = keepLatest(readAchievements);
    return ({ texts, formulas }) => {
      const file = findTable(texts)!;
      return read(file, texts.get(file)!, formulas);
    };
  },
};

export const achievementsPlugin: Plugin = {
  name: FEATURE,
  diagnostics: [neverEarned.kind],
  features: [achievements],
  checkAssets: findNeverEarned,
  findUses,
};
