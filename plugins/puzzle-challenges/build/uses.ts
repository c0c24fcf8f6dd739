import { usesInYaml } from "#edits";
import { parseTable, parseYaml, readSettings } from "#language";
import { LIST_ITEM, cellOf, spellPath } from "#poetry";
import { foldName } from "#schemas";
import type { NameUse, Range, UseQuery } from "#schemas";
import type { Settings } from "../format.ts";
import settingsSchema from "../json/settings.schema.json";
import { EFFECTS } from "../modifiers/effects.ts";
import { SETTINGS_FILE, TABLES } from "./sheet.ts";

function wordsIn(text: string, id: string, offset = 0): Range[] {
  return [...text.replaceAll('"', " ").matchAll(LIST_ITEM)]
    .filter(([word]) => foldName(word) === id)
    .map(({ 0: word, index }) => ({ from: offset + index, to: offset + index + word.length }));
}

function charactersIn(effects: string, id: string): Range[] {
  return [...effects.matchAll(/(\w+)([^;\n]*)/g)].flatMap(({ 1: verb = "", 2: rest = "", index }) =>
    EFFECTS[verb.toLowerCase()]?.names === "characters" ? wordsIn(rest, id, index + verb.length) : [],
  );
}

/** A quoted cell doubles its quotation marks. This blanks the extra ones, so that every name keeps its place. */
function unquoted(cell: string): string {
  if (!cell.startsWith('"')) return cell;
  return ` ${cell.slice(1, -1).replaceAll(/""(.*?)""/g, ' "$1" ')} `;
}

function usesOfTag(source: string, id: string): NameUse[] {
  const yaml = parseYaml(source);
  const { identities = {} } = readSettings<Settings>(yaml, settingsSchema).value;
  const settings = { file: SETTINGS_FILE, source, yaml };
  return Object.entries(identities).flatMap(([identity, tags]) =>
    tags.flatMap((text, index) =>
      foldName(text) === id ? usesInYaml(settings, { path: ["identities", identity, index], text }) : [],
    ),
  );
}

export function findUses({ kind, id, files: { texts }, inFormula }: UseQuery): NameUse[] {
  if (!texts.has(SETTINGS_FILE)) return [];
  if (kind === "tag") return usesOfTag(texts.get(SETTINGS_FILE)!, id);
  const finders: Record<string, (cell: string) => Range[]> = {
    when: (cell) => inFormula(unquoted(cell)),
    ...(kind === "character" && {
      for: (cell) => wordsIn(cell, id),
      effects: (cell) => charactersIn(cell, id),
    }),
    ...(kind === "puzzle" && { puzzles: (cell) => wordsIn(cell, id) }),
  };
  return Object.values(TABLES).flatMap((path) => {
    const file = spellPath(texts, path);
    const table = parseTable(texts.get(file) ?? "", ["type", "kind", "collection"]);
    return table.rows.flatMap((row) =>
      Object.entries(finders).flatMap(([column, find]) => {
        const cell = cellOf(table, row, column);
        const ranges = cell === row ? [] : find(table.text.slice(cell.from, cell.to));
        return ranges.map(({ from, to }): NameUse => ({
          file,
          use: "read",
          from: cell.from + from,
          to: cell.from + to,
        }));
      }),
    );
  });
}
