// Rebuilds the columns of the sample's word sheets that come from dictionaries, and the list of related words.
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { setCells } from "#edits";
import type { CellEdit } from "#edits";
import { columnIndex, parseTable } from "#language";
import { applyChanges } from "#schemas";
import { partOfSpeech } from "../dictionary/part-of-speech.ts";
import { pronounce } from "../dictionary/pronounce.ts";
import { relatedWords } from "./related-words.ts";
import { licence, readSenses } from "./wordnet.ts";

const SHEETS = "sample-project/words";
const senses = readSenses();
const counts = { words: 0, inCmu: 0, inWordNet: 0, changedRows: 0 };

/** Most words can be several parts of speech, so the sheet's choice stands unless WordNet rules it out. */
function choosePartOfSpeech(text: string, written: string): string {
  const possible: string[] = senses.get(text)?.map(({ pos }) => pos) ?? [];
  const isOutsideWordNet = written !== "" && !["noun", "verb", "adjective", "adverb"].includes(written);
  if (possible.includes(written) || isOutsideWordNet) return written;
  return possible[0] ?? (written || partOfSpeech(text));
}

for (const name of readdirSync(SHEETS)) {
  const file = `${SHEETS}/${name}`;
  const table = parseTable(readFileSync(file, "utf8"), "text");
  const edits = table.rows.flatMap(({ cells }, row): CellEdit[] => {
    const text = cells[columnIndex(table, "text")]!;
    const { syllables, stress, rhyme, isKnown } = pronounce(text) ?? {};
    const pos = choosePartOfSpeech(text, cells[columnIndex(table, "pos")] ?? "");
    counts.words++;
    if (isKnown) counts.inCmu++;
    if (senses.has(text)) counts.inWordNet++;
    const values = Object.entries({ pos, syllables, stress, rhyme });
    return values.map(([column, value]) => ({ row, column, value: String(value ?? "") }));
  });
  const changes = setCells(file, table, edits);
  counts.changedRows += changes.length;
  writeFileSync(file, applyChanges(new Map([[file, table.text]]), changes).get(file)!);
}
writeFileSync(
  "plugins/poetry/dictionary/related-words.json",
  `${JSON.stringify(relatedWords(senses), null, 1)}\n`,
);
writeFileSync("plugins/poetry/dictionary/WORDNET-LICENSE", licence());
console.table(counts);
