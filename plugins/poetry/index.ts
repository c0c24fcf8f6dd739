// `#poetry`: the part that needs no DOM. A game imports `#poetry/scoring`, which is the scorer alone.
export { loadPronouncer, loadTagSuggester, loadWordFacts } from "./dictionary/load.ts";
export type { WordFacts } from "./dictionary/load.ts";
export type { Pronunciation } from "./dictionary/pronounce.ts";
export { COMBOS_FILE, RULES_FILE, TASTES_FILE, isPackName, isWordSheet, packOf } from "./lexicon/files.ts";
export { createLexiconReader, lexiconSource, readLexicon } from "./lexicon/lexicon.ts";
export type { Lexicon, LexiconSource } from "./lexicon/lexicon.ts";
export { wordKey } from "./lexicon/words.ts";
export { poetryPlugin } from "./plugin.ts";
export { findWords, readPuzzlePool } from "./puzzle-pool.ts";
export { EXPORT_FORMATS, exportFile, exportText, toJsonWord, wordsToExport } from "./transfer/export.ts";
export type { ExportFormat } from "./transfer/export.ts";
export { readIncoming } from "./transfer/incoming.ts";
export type { ImportProblem, Incoming } from "./transfer/incoming.ts";
export { describePlan, planImport } from "./transfer/plan-import.ts";
export type { ImportOptions, ImportPlan } from "./transfer/plan-import.ts";
export { MAX_IMPORT_BYTES, TOO_LARGE } from "./transfer/read-source.ts";
