import { ImportRefused, lineCounter } from "#importing";
import type { Excerpt, SourceText } from "#importing";
import { parseTable } from "#language";
import { canonicalLanguage } from "#schemas";

/** The text of each line id, by language. */
export type Translations = Map<string, Map<string, string>>;

/** Reads the tables that Yarn Spinner exports for translators. A table of tags has no texts, and adds nothing. */
export function readTranslations(
  files: SourceText[],
  own: string,
): { translations: Translations; cells: Excerpt[] } {
  const translations: Translations = new Map();
  const texts: Excerpt[] = [];
  for (const { path, text } of files) {
    const lineAt = lineCounter(text);
    const table = parseTable(text, "id");
    const refuse = (offset: number, cause: string): never => {
      throw new ImportRefused(`${path}:${lineAt(offset)}: ${cause}`);
    };
    for (const { from, message } of table.problems) refuse(from, message);
    const columns = table.columns.map((column) => column.toLowerCase());
    for (const { cells, from } of table.rows) {
      const cell = (name: string): string => cells[columns.indexOf(name)]?.trim() ?? "";
      const [id, language] = [cell("id"), cell("language").replaceAll("_", "-")];
      if (!id || !cell("text") || language.toLowerCase() === own.toLowerCase()) continue;
      if (!canonicalLanguage(language))
        refuse(from, `The language must be a code such as de or pt-BR, not "${language}".`);
      if (!translations.has(id)) translations.set(id, new Map());
      translations.get(id)!.set(language, cell("text"));
      texts.push({ file: path, line: lineAt(from), text: cell("text") });
    }
  }
  return { translations, cells: texts };
}
