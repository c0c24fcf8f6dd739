import { editYamlFile, type YamlEdit } from "#edits";
import { CAST_FILE, foldName, isName } from "#schemas";
import { applyGesture, type Current } from "../state/index.ts";

function additions({ snapshot }: Current, keys: readonly string[]): YamlEdit[] {
  const asked = [...snapshot.nodes.values()].flatMap(({ assets }) => assets.map(({ key }) => key));
  return [...snapshot.declarations.cast.values()].flatMap(({ id, expressions }): YamlEdit[] => {
    const namesIn = (all: readonly string[]): string[] =>
      all.filter((key) => key.startsWith(`cast/${foldName(id)}/`)).map((key) => key.split("/").at(-1)!);
    const added = [...new Set(namesIn(keys))].filter((name) => isName(name) && !expressions.includes(name));
    if (expressions.length > 0)
      return added.map((value, index) => ({ path: [id, "expressions", expressions.length + index], value }));
    // With no list any expression may be used, and a first list must not shut one out.
    const hasOthers = namesIn([...asked, ...Object.keys(snapshot.program.assets)]).some(
      (name) => !added.includes(name),
    );
    const value = added.includes("neutral") ? [...new Set(["neutral", ...added])] : added;
    return hasOthers || added.length === 0 ? [] : [{ path: [id, "expressions"], value }];
  });
}

/** Lists new pictures of characters among their expressions, so that the forms offer them. */
export async function declareExpressions(keys: readonly string[], step: symbol): Promise<void> {
  if (!keys.some((key) => key.startsWith("cast/"))) return;
  await applyGesture(
    (current) => {
      const edits = additions(current, keys);
      return edits.length > 0 ? editYamlFile(current.files, CAST_FILE, edits) : [];
    },
    { step },
  );
}
