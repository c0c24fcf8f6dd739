import { LOCALE_COLUMNS, STRINGS_HEADER, formatStrings } from "#compiler";
import type { Entry } from "#compiler";
import { allStatements, escapeFormula, escapeProse, formatRow, proseOf } from "#language";
import { STRINGS_FILE } from "#schemas";
import type { ImportedStory } from "../model.ts";
import type { ScriptWriter } from "./script.ts";
import type { Vocabulary } from "./vocabulary.ts";

type Row = [id: string, source: string, translation: string];

/** The id that the compiler gave each line and option of a node, by its line. */
function derivedIds({ compiled }: Entry): Map<number, string> {
  const shown = compiled.node.code.flatMap((op): { at: number; id: string }[] => {
    if (op.op === "choice") return op.options;
    return op.op === "line" ? [op] : [];
  });
  return new Map(shown.map(({ at, id }) => [at, id]));
}

class LineFiles {
  private readonly locales = new Map<string, Row[]>();
  private readonly givenIds = new Set<string>();
  private readonly blocks: [node: string, rows: string][] = [];

  addRow(language: string, row: Row): void {
    if (!this.locales.has(language)) this.locales.set(language, []);
    this.locales.get(language)!.push(row);
  }

  addNode(entry: Entry, script: ScriptWriter): void {
    const derived = derivedIds(entry);
    const kept = new Map<string, string>();
    for (const statement of allStatements(entry.tree)) {
      const own = derived.get(statement.line);
      if (own === undefined) continue;
      const index = entry.line - 1 + statement.line;
      const owner = script.owners.get(index);
      const given = owner && "id" in owner ? owner.id : undefined;
      if (given && !this.givenIds.has(given)) {
        this.givenIds.add(given);
        kept.set(own, given);
      }
      const { from, to } = proseOf(statement)!;
      for (const [language, text] of script.translations.get(index) ?? [])
        this.addRow(language, [kept.get(own) ?? own, entry.tree.source.slice(from, to), text]);
    }
    const { node, lines } = entry.compiled;
    const records = lines.map(({ id, text }) => ({ id: kept.get(id) ?? id, text }));
    this.blocks.push([node.id, formatStrings(node.id, records)]);
  }

  files(): [string, string][] {
    const blocks = this.blocks.toSorted(([a], [b]) => (a < b ? -1 : 1)).map(([, rows]) => rows);
    const locales = [...this.locales].map(([language, rows]): [string, string] => [
      `locales/${language}.csv`,
      [LOCALE_COLUMNS, ...rows].map((row) => `${formatRow(row.map(escapeFormula))}\n`).join(""),
    ]);
    return [[STRINGS_FILE, STRINGS_HEADER + blocks.join("")], ...locales];
  }
}

function isLocalised({ owners, translations }: ScriptWriter): boolean {
  return translations.size > 0 || [...owners.values()].some((owner) => "id" in owner && owner.id);
}

/** strings.csv and the locale files, for a story that came with line ids or translations. */
export function lineFiles(
  story: ImportedStory,
  words: Vocabulary,
  scripts: ReadonlyMap<string, ScriptWriter>,
  entries: readonly Entry[],
): [string, string][] {
  if (!story.translatedNames?.size && ![...scripts.values()].some(isLocalised)) return [];
  const files = new LineFiles();
  for (const [language, { title, cast }] of story.translatedNames ?? []) {
    if (title) files.addRow(language, ["title", story.title, escapeProse(title)]);
    for (const [character, name] of cast) {
      const source = String(story.cast?.get(character)?.name ?? character);
      files.addRow(language, [`cast.${words.character(character)}.name`, source, escapeProse(name)]);
    }
  }
  for (const entry of entries) files.addNode(entry, scripts.get(entry.file)!);
  return files.files();
}
