import { usesInYaml } from "#edits";
import { parseYaml } from "#language";
import { foldName, puzzleNameOf } from "#schemas";
import type { NameUse, UseQuery } from "#schemas";

/** The settings of a poem puzzle whose entries or keys are names. */
const SETTINGS: Partial<Record<UseQuery["kind"], string[]>> = {
  character: ["judges", "only_for", "arcs"],
  stat: ["gains"],
};

export function findUsesInPuzzles({ kind, id, files }: UseQuery): NameUse[] {
  const settings = SETTINGS[kind];
  if (!settings) return [];
  return [...files.texts].flatMap(([file, text]) => {
    if (!puzzleNameOf(file)) return [];
    const yaml = parseYaml(text);
    const groups = Object.entries(yaml.value ?? {}).filter(([key]) => settings.includes(key.toLowerCase()));
    return groups.flatMap(([setting, group]) =>
      Object.entries(group ?? {}).flatMap(([key, entry]) => {
        const name = Array.isArray(group) ? String(entry) : key;
        if (foldName(name) !== id) return [];
        const part = Array.isArray(group) ? undefined : "key";
        return usesInYaml({ file, source: text, yaml }, { path: [setting, key], part, text: name });
      }),
    );
  });
}
