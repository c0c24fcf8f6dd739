import { modifierName, valueAt, type YamlValue } from "#edits";
import { allStatements, parseScript } from "#language";
import { isScriptFile } from "#schemas";
import { countOf } from "../kit/index.ts";
import { getProject, getSnapshot } from "../state/index.ts";

/** The name of the node of each option that has a kind. */
function usesOf(kind: string): string[] {
  const { dialect } = getSnapshot().declarations;
  const scripts = [...getProject().workspace.files().texts].filter(([file]) => isScriptFile(file));
  return scripts
    .flatMap(([, text]) => parseScript(text, dialect))
    .flatMap(({ tree }) =>
      allStatements(tree)
        .filter(({ modifiers }) => modifiers.some((modifier) => modifierName(modifier) === kind))
        .map(() => tree.head?.name.text ?? "a broken scene"),
    );
}

/** Once its kind is gone, "@tease" is only words, which the player would see and no check would find. */
export function removedKindInUse(settings: YamlValue | undefined): string | undefined {
  for (const { id, label } of getSnapshot().declarations.optionKinds.values()) {
    if (id === "flirt" || valueAt(settings, ["option_kinds", id]) !== undefined) continue;
    const uses = usesOf(id);
    if (uses.length > 0)
      return `"${label}" is on ${countOf(uses.length, "option")}, the first in ${uses[0]}. Take it off them first.`;
  }
  return undefined;
}
