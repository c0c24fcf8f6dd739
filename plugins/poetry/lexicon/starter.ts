// Loaded only when a writer asks for it, because it carries a word pack.
import { editYamlFile, setCells } from "#edits";
import { columnIndex, foldColumn, formatRow, parseTable } from "#language";
import { PROJECT_FILE, applyChanges, foldName } from "#schemas";
import type { Change } from "#schemas";
import sampleTastes from "../../../sample-project/tables/tastes.csv?raw";
import sampleWords from "../../../sample-project/words/core.csv?raw";
import { STARTER_FILE, TASTES_FILE, spellPath } from "./files.ts";
import type { Texts } from "./files.ts";
import { splitList } from "./cells.ts";
import type { Lexicon } from "./lexicon.ts";
import { isWordColumn, wordKey } from "./words.ts";

const WORDS = parseTable(sampleWords, "text");
const TASTES = parseTable(sampleTastes, "character");
const CATEGORIES = new Set(
  WORDS.rows.flatMap(({ cells }) => splitList(cells[columnIndex(WORDS, "categories")])),
);

/** Gives each of these characters one of the sample's tastes in turn, with only the categories that the pack has. */
function addTastes(texts: Texts, characters: readonly string[]): Change[] {
  const file = spellPath(texts, TASTES_FILE);
  const table = parseTable(texts.get(file) ?? "", "character");
  const edits = characters.flatMap((id, index) => {
    const { cells } = TASTES.rows[index % TASTES.rows.length]!;
    return TASTES.columns.map((column, at) => {
      const isList = column === "loves" || column === "hates";
      const known = splitList(cells[at]).filter((category) => CATEGORIES.has(category));
      const value = isList ? known.join(" ") : cells[at]!;
      return { row: table.rows.length + index, column, value: column === "character" ? id : value };
    });
  });
  if (edits.length === 0) return [];
  const changes = setCells(file, table, edits, TASTES.columns);
  if (texts.has(file)) return changes;
  return [{ kind: "create", file, text: applyChanges(new Map([[file, ""]]), changes).get(file)! }];
}

/** Adds a rated word pack, its tags, and tastes for those of `cast` who have none. What the project has stays. */
export function addStarterWords(
  texts: Texts,
  lexicon: Lexicon,
  listedTags: readonly string[],
  cast: readonly string[],
): Change[] {
  const known = new Set(listedTags.map(foldColumn));
  const tags = WORDS.columns.filter((column) => !isWordColumn(column) && !known.has(foldColumn(column)));
  const fresh = WORDS.rows.filter(({ cells: [text = ""] }) => !lexicon.words.has(wordKey(text)));
  const rows = [WORDS.columns, ...fresh.map(({ cells }) => cells)];
  const tagEdit = { path: ["tags"], value: [...listedTags, ...tags] };
  return [
    ...editYamlFile({ texts, assets: new Map() }, PROJECT_FILE, tags.length > 0 ? [tagEdit] : []),
    { kind: "create", file: STARTER_FILE, text: rows.map((row) => `${formatRow(row)}\n`).join("") },
    ...addTastes(
      texts,
      cast.filter((id) => !lexicon.tastes.has(foldName(id))),
    ),
  ];
}
