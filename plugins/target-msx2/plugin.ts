import type { BuildInput, Plugin } from "#schemas";
import { createCheckInEveryLanguage, menuTexts } from "./checks/translations.ts";
import { MSX2_DIAGNOSTICS } from "./diagnostics.ts";
import { TARGET_ID } from "./limits.ts";
import type { BankMap } from "./rom/bank-map.ts";
import { findUses } from "./settings/uses.ts";

/** What lies where in a project's ROM. The packer loads only when it is needed. */
export async function measureRom(input: BuildInput): Promise<BankMap> {
  return (await (await import("./rom/build.ts")).packProject(input)).map;
}

export const msx2Target: Plugin = {
  name: "target-msx2",
  diagnostics: MSX2_DIAGNOSTICS,
  createCheck: createCheckInEveryLanguage,
  findUses,
  menuTexts,
  async checkAssets(input) {
    if (!input.targets.includes(TARGET_ID)) return [];
    return (await import("./rom/build.ts")).checkRom(input);
  },
  targets: [
    {
      id: TARGET_ID,
      label: "MSX2",
      build: async (input) => (await import("./rom/build.ts")).buildRom(input),
    },
  ],
};
