import type { Declarations } from "#compiler";
import { parseYaml } from "#language";
import { CAST_FILE, PROJECT_FILE, foldName } from "#schemas";
import type { NameUse, UseQuery } from "#schemas";
import { isGroup, valueAt } from "../yaml/values.ts";
import { declarationOf, ownerOfValue, splitMember } from "./members.ts";

/** A use in project.yaml or cast.yaml, where the name is the last key of the path or the value under it. */
export interface SettingsUse extends NameUse {
  path: (string | number)[];
  part: "key" | "value";
}

function keysOf(value: unknown): string[] {
  return isGroup(value) ? Object.keys(value) : [];
}

export function usesInSettings(
  declarations: Declarations,
  { kind, id }: Pick<UseQuery, "kind" | "id">,
): SettingsUse[] {
  const { sources } = declarations;
  const word = kind === "value" || kind === "expression" ? splitMember(id)[1] : id;
  const yaml = {
    [PROJECT_FILE]: parseYaml(sources.project ?? ""),
    [CAST_FILE]: parseYaml(sources.cast ?? ""),
  };
  const project = yaml[PROJECT_FILE].value;

  function keyUses(file: keyof typeof yaml, group: string[], use: NameUse["use"]): SettingsUse[] {
    return keysOf(valueAt(yaml[file].value, group))
      .filter((key) => foldName(key) === word)
      .map((key) => [...group, key])
      .map((path) => ({ file, path, part: "key", use, ...yaml[file].rangeOf(path, "key") }));
  }

  function valueUses(
    file: keyof typeof yaml,
    path: SettingsUse["path"],
    use: NameUse["use"] = "read",
  ): SettingsUse[] {
    const name = valueAt(yaml[file].value, path);
    if (typeof name !== "string" || foldName(name) !== word) return [];
    return [{ file, path, part: "value", use, ...yaml[file].rangeOf(path.map(String)) }];
  }

  function itemUses(file: keyof typeof yaml, path: string[]): SettingsUse[] {
    const items = valueAt(yaml[file].value, path);
    return Array.isArray(items)
      ? items.flatMap((_, index) => valueUses(file, [...path, index], "declare"))
      : [];
  }

  function usesOfValue([group, key]: [string, string]): SettingsUse[] {
    const characters = group === "stats" ? keysOf(yaml[CAST_FILE].value) : [];
    return [
      ...itemUses(PROJECT_FILE, [group, key, "one_of"]),
      ...keyUses(PROJECT_FILE, [group, key, "levels"], "declare"),
      ...valueUses(PROJECT_FILE, [group, key, "start"]),
      ...characters.flatMap((character) => valueUses(CAST_FILE, [character, "stats", key])),
    ];
  }

  switch (kind) {
    case "value": {
      const owner = ownerOfValue(declarations, id);
      return owner ? usesOfValue(declarationOf(owner)) : [];
    }
    case "expression":
      return itemUses(CAST_FILE, [splitMember(id)[0], "expressions"]);
    case "scene":
      return [
        ...valueUses(PROJECT_FILE, ["start"]),
        ...["variables", "stats"].flatMap((group) =>
          keysOf(valueAt(project, [group])).flatMap((key) => valueUses(PROJECT_FILE, [group, key, "seen"])),
        ),
      ];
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
