import type { Declarations } from "#compiler";
import { foldName } from "#schemas";
import type { YamlEdit } from "../yaml/edit-yaml.ts";
import { isGroup, valueAt } from "../yaml/values.ts";
import { declarationOf, ownerOfValue } from "./members.ts";
import type { RenameKind } from "./names.ts";

type Kind = RenameKind | "asset";

/** Where project.yaml lists the earlier names of something, if a save can hold its name. */
function listFor(declarations: Declarations, kind: Kind, id: string): string[] | undefined {
  if (kind === "expression") return undefined;
  if (kind !== "value") return ["renamed", `${kind}s`];
  const owner = ownerOfValue(declarations, id)!;
  return owner.type === "one_of" ? [...declarationOf(owner), "renamed"] : undefined;
}

/** Keeps `renamed` in project.yaml such that each earlier name leads to the present one in a single step. */
export function recordFormerName(
  declarations: Declarations,
  { kind, id }: { kind: Kind; id: string },
  from: string,
  to: string,
): YamlEdit[] {
  const path = listFor(declarations, kind, id);
  // A save holds a value as it is spelt, and any other name in any letter case.
  const isSame = (a: string, b: string): boolean =>
    kind === "value" ? a === b : foldName(a) === foldName(b);
  if (!path || isSame(from, to)) return [];
  const list = valueAt(declarations.settings, path);
  const earlier = Object.entries(isGroup(list) ? (list as Record<string, string>) : {});
  // A name that was retired once, and then used again, goes on meaning its first bearer in old saves.
  const isRetired = earlier.some(([name]) => isSame(name, from));
  const chained = earlier.filter(([, present]) => isSame(present, from)).map(([name]) => name);
  return [...(isRetired ? [] : [from]), ...chained].map((name) => ({
    path: [...path, name],
    value: isSame(name, to) ? undefined : to,
  }));
}
