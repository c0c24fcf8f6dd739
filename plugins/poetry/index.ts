// `#poetry`: the part that needs no DOM. A game imports `#poetry/scoring`, which is the scorer alone.
export { comboCeiling, soundCeiling } from "./balance/ceilings.ts";
export type { PoemSurvey } from "./balance/survey.ts";
export { loadPronouncer, loadTagSuggester, loadWordFacts } from "./dictionary/load.ts";
export type { WordFacts } from "./dictionary/load.ts";
export type { Pronunciation } from "./dictionary/pronounce.ts";
export {
  BAD_PACK_NAME,
  COMBOS_FILE,
  RULES_FILE,
  TASTES_FILE,
  isPackName,
  isWordSheet,
  packOf,
} from "./lexicon/files.ts";
export { createLexiconReader, lexiconSource, readLexicon } from "./lexicon/lexicon.ts";
export type { Lexicon, LexiconSource } from "./lexicon/lexicon.ts";
export { createSpeller, wordKey } from "./lexicon/words.ts";
export { poetryPlugin } from "./plugin.ts";
export { findWords } from "./find-words.ts";
export { EXPORT_FORMATS, exportFile, exportText, toJsonWord, wordsToExport } from "./transfer/export.ts";
export type { ExportFormat } from "./transfer/export.ts";
export { readIncoming } from "./transfer/incoming.ts";
export type { ImportProblem, Incoming } from "./transfer/incoming.ts";
export { describePlan, planImport } from "./transfer/plan-import.ts";
export type { ImportOptions, ImportPlan } from "./transfer/plan-import.ts";
export { MAX_IMPORT_BYTES, TOO_LARGE } from "./transfer/read-source.ts";
export { poemContext, poemTables } from "./puzzles/context.ts";
export type { PoemContext } from "./puzzles/context.ts";
export { poemPuzzlePlugin } from "./puzzles/define.ts";
export { LIST_ITEM, cellOf, notOneOf, splitList, unknownColumns } from "./lexicon/cells.ts";
export { spellPath } from "./lexicon/files.ts";
export { deskTexts, tableTexts } from "./puzzles/shown-texts.ts";
