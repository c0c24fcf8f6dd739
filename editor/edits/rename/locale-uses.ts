import { readLocaleFile, referencesInText, rowKey, sourceTexts } from "#compiler";
import type { CompiledProject } from "#compiler";
import { foldName, localesIn } from "#schemas";
import type { NameUse, Range } from "#schemas";
import { rangeInCell } from "./table-uses.ts";
import type { Named } from "./uses.ts";

/** The rows whose ids hold a name: `title.quay`, `cast.mara.name`. */
const ID_PREFIXES: Partial<Record<Named["kind"], string>> = {
  scene: "title",
  character: "cast",
  puzzle: "puzzle",
};

function usesInId(cell: string, { kind, id }: Named): Range[] {
  const [prefix = "", name = ""] = cell.trimEnd().split(".");
  if (foldName(prefix.trim()) !== ID_PREFIXES[kind] || foldName(name) !== id) return [];
  return [{ from: prefix.length + 1, to: prefix.length + 1 + name.length }];
}

/** The recorded source is renamed too, so that a rename makes no translation stale. */
export function usesInLocales(project: CompiledProject, named: Named): NameUse[] {
  const paths = [...localesIn(project.files).values()];
  const texts = new Map(
    (paths.length > 0 ? sourceTexts(project) : []).map((text) => [rowKey(text.id), text]),
  );

  function usesInText(cell: string, key: string): Range[] {
    if (!cell.includes("{{")) return [];
    const { speaker, place } = texts.get(key) ?? {};
    const partner = place && project.nodes.get(place.node)?.partner;
    const references = referencesInText(cell, project.declarations, { speaker, partner });
    const found = references.filter(({ kind, id }) => kind === named.kind && id === named.id);
    return found.map(({ from, to }) => ({ from, to }));
  }

  return paths.flatMap((file) => {
    const { table, rows, columns } = readLocaleFile(project.files.texts.get(file)!);
    return [...rows].flatMap(([key, { row }]) =>
      Object.values(columns).flatMap((column) => {
        const cell = row.cells[column] ?? "";
        const ranges = column === columns.id ? usesInId(cell, named) : usesInText(cell, key);
        return ranges.map((range): NameUse => ({
          file,
          use: "read",
          ...rangeInCell(table, row, column, range),
        }));
      }),
    );
  });
}
