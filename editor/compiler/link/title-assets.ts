import { advice, parseYaml, placeProblems, problem, spellingFixes } from "#language";
import { PROJECT_FILE, settingKey } from "#schemas";
import type { Diagnostic } from "#schemas";
import { missingAsset } from "../diagnostics.ts";
import { keepLatest } from "../memo.ts";
import type { Declarations } from "../types.ts";

const FOLDERS = [
  ["title_background", "backgrounds"],
  ["title_music", "music"],
] as const;

/** Checks the assets that the title screen names. One that an art pack has counts as there. */
export const checkTitleAssets = keepLatest(
  ({ settings, sources }: Declarations, assets: ReadonlyMap<string, string>): Diagnostic[] => {
    const text = sources.project ?? "";
    const keys = [...assets.keys()].map((key) => key.replace(/^packs\/[^/]+\//, ""));
    const problems = FOLDERS.flatMap(([setting, folder]) => {
      const written = settings.player?.[setting] ?? "";
      const key = settingKey(folder, written);
      if (key === null || keys.includes(key)) return [];
      const range = parseYaml(text).rangeOf(["player", setting]);
      const names = keys.flatMap((other) =>
        other.startsWith(`${folder}/`) ? other.slice(folder.length + 1) : [],
      );
      return problem(missingAsset(key), range, [
        ...spellingFixes({ ...range, text: written }, names),
        advice(`Put a file of that name in assets/${folder}/`),
      ]);
    });
    return placeProblems(problems, text, PROJECT_FILE);
  },
);
