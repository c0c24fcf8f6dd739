import { foldName, type ProjectFile } from "#schemas";
import type { YamlEdit } from "../yaml/edit-yaml.ts";
import type { RenameKind } from "./names.ts";

/** Keeps `renamed` in project.yaml such that each earlier name leads to the present one in a single step. */
export function recordFormerName(
  settings: ProjectFile,
  kind: RenameKind,
  from: string,
  to: string,
): YamlEdit[] {
  if (foldName(from) === foldName(to)) return [];
  const group = `${kind}s` as const;
  const earlier = Object.entries(settings.renamed?.[group] ?? {});
  // A name that was retired once, and then used again, goes on meaning its first bearer in old saves.
  const isRetired = earlier.some(([name]) => foldName(name) === foldName(from));
  const chained = earlier.filter(([, present]) => foldName(present) === foldName(from)).map(([name]) => name);
  return [...(isRetired ? [] : [from]), ...chained].map((name) => ({
    path: ["renamed", group, name],
    value: foldName(name) === foldName(to) ? undefined : to,
  }));
}
