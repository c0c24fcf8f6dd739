import { referencesInFormula, type CompiledProject, type Reference } from "#compiler";
import { LAYOUT_FILE, comparePaths } from "#schemas";
import type { NameUse, Plugin, UseQuery } from "#schemas";
import { usesInLocales } from "./locale-uses.ts";
import { usesInPlanningFiles } from "./planning-uses.ts";
import { usesInSettings } from "./settings-uses.ts";
import { usesInTables } from "./table-uses.ts";

/** A name of the project. `id` is folded; for an asset it is the key. */
export type Named = Pick<UseQuery, "kind" | "id">;

export function refersTo({ kind, id }: Named): (reference: Reference) => boolean {
  return (reference) => reference.id === id && reference.kind === kind;
}

export function usesInScripts({ entries }: CompiledProject, named: Named): NameUse[] {
  const matches = refersTo(named);
  return entries.flatMap(({ file, from: start, compiled }) =>
    compiled.references
      .filter(matches)
      .map(({ from, to, use }) => ({ file, from: start + from, to: start + to, use })),
  );
}

/** Uses in tables, translations, the plan and routes, and in the files that plugins read. */
export function usesInOtherFiles(
  project: CompiledProject,
  plugins: readonly Plugin[],
  named: Named,
): NameUse[] {
  const query: UseQuery = {
    ...named,
    files: project.files,
    program: project.program,
    inFormula: (text) => referencesInFormula(text, project.declarations).filter(refersTo(named)),
  };
  return [
    ...usesInTables(query),
    ...usesInPlanningFiles(query),
    ...usesInLocales(project, named),
    ...plugins.flatMap((plugin) => plugin.findUses?.(query) ?? []),
  ];
}

/** In written order, each place once: a plugin may know of a use that the core does too. */
export function inOrder(uses: readonly NameUse[]): NameUse[] {
  return uses
    .toSorted((a, b) => (a.file === b.file ? a.from - b.from : comparePaths(a.file, b.file)))
    .filter((use, index, all) => use.from !== all[index - 1]?.from || use.file !== all[index - 1]?.file);
}

/** Every place where a writer declares or uses a name. Prose and comments hold none. */
export function findUses(project: CompiledProject, plugins: readonly Plugin[], named: Named): NameUse[] {
  return inOrder([
    ...usesInScripts(project, named),
    ...usesInSettings(project.declarations, named),
    ...usesInOtherFiles(project, plugins, named).filter(({ file }) => file !== LAYOUT_FILE),
  ]);
}
