import { readLocaleFile, referencesInText, rowKey, sourceTexts, valueId } from "#compiler";
import type { CompiledProject } from "#compiler";
import { foldName, localesIn } from "#schemas";
import type { NameUse, Range } from "#schemas";
import { ownWordsOf, splitMember } from "./members.ts";
import { rangeInCell } from "./table-uses.ts";
import type { Named } from "./uses.ts";

/** The rows whose ids hold a name: `title.quay`, `cast.mara.name`. */
const ID_PREFIXES: Partial<Record<Named["kind"], string>> = {
  scene: "title",
  character: "cast",
  puzzle: "puzzle",
  value: "level",
};

function usesInId(cell: string, { kind, id }: Named): Range[] {
  const [prefix = "", name = ""] = cell.trimEnd().split(".");
  if (foldName(prefix.trim()) !== ID_PREFIXES[kind] || foldName(name) !== splitMember(id)[1]) return [];
  return [{ from: prefix.length + 1, to: prefix.length + 1 + name.length }];
}

/** Levels of one name share a row, which stays as long as another variable needs it. */
function ownsRow({ program }: CompiledProject, { kind, id }: Named): boolean {
  if (kind !== "value") return true;
  const word = splitMember(id)[1];
  return program.variables
    .filter((variable) => "levels" in variable && ownWordsOf(variable).map(foldName).includes(word))
    .every((variable) => valueId(variable, word) === id);
}

/** The recorded source is renamed too, so that a rename makes no translation stale. */
export function usesInLocales(project: CompiledProject, named: Named): NameUse[] {
  const paths = [...localesIn(project.files).values()];
  const texts = new Map(
    (paths.length > 0 ? sourceTexts(project) : []).map((text) => [rowKey(text.id), text]),
  );

  const inId = ownsRow(project, named) ? usesInId : (): Range[] => [];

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
        const ranges = column === columns.id ? inId(cell, named) : usesInText(cell, key);
        return ranges.map((range): NameUse => ({
          file,
          use: "read",
          ...rangeInCell(table, row, column, range),
        }));
      }),
    );
  });
}
