import type { Declarations } from "#compiler";
import { parseYaml } from "#language";
import { CAST_FILE, PROJECT_FILE, foldName } from "#schemas";
import type { NameUse, UseQuery } from "#schemas";
import { isGroup, valueAt } from "../yaml/values.ts";

/** A use in project.yaml or cast.yaml, where the name is the last key of the path or the value under it. */
export interface SettingsUse extends NameUse {
  path: string[];
  part: "key" | "value";
}

function keysOf(value: unknown): string[] {
  return isGroup(value) ? Object.keys(value) : [];
}

export function usesInSettings(
  { sources }: Declarations,
  { kind, id }: Pick<UseQuery, "kind" | "id">,
): SettingsUse[] {
  const yaml = {
    [PROJECT_FILE]: parseYaml(sources.project ?? ""),
    [CAST_FILE]: parseYaml(sources.cast ?? ""),
  };
  const project = yaml[PROJECT_FILE].value;

  function keyUses(file: keyof typeof yaml, group: string[], use: NameUse["use"]): SettingsUse[] {
    return keysOf(valueAt(yaml[file].value, group))
      .filter((key) => foldName(key) === id)
      .map((key) => [...group, key])
      .map((path) => ({ file, path, part: "key", use, ...yaml[file].rangeOf(path, "key") }));
  }

  function valueUses(file: keyof typeof yaml, path: string[]): SettingsUse[] {
    const name = valueAt(yaml[file].value, path);
    if (typeof name !== "string" || foldName(name) !== id) return [];
    return [{ file, path, part: "value", use: "read", ...yaml[file].rangeOf(path) }];
  }

  switch (kind) {
    case "scene":
      return valueUses(PROJECT_FILE, ["start"]);
    case "variable":
      return [
        ...keyUses(PROJECT_FILE, ["variables"], "declare"),
        ...keysOf(yaml[CAST_FILE].value).flatMap((character) =>
          valueUses(CAST_FILE, [character, "name_from"]),
        ),
      ];
    case "stat":
      return [
        ...keyUses(PROJECT_FILE, ["stats"], "declare"),
        ...keysOf(yaml[CAST_FILE].value).flatMap((character) =>
          keyUses(CAST_FILE, [character, "stats"], "write"),
        ),
      ];
    case "character":
      return [
        ...keyUses(CAST_FILE, [], "declare"),
        ...keysOf(valueAt(project, ["player", "presets"])).flatMap((preset) =>
          keyUses(PROJECT_FILE, ["player", "presets", preset], "read"),
        ),
      ];
    default:
      return [];
  }
}
