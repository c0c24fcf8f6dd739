export { addChapter, chapterFile, chapterName, chapterNameProblem, renameChapter } from "./chapters.ts";
export { replaceHits } from "./replace.ts";
export { Searcher } from "./search.ts";
export type { Hit, SearchQuery } from "./search.ts";
export { escapeFormula, unescapeFormula } from "./table-formulas.ts";
export { removeColumn, removeRows, renameColumn, setCells } from "./table.ts";
export type { CellEdit } from "./table.ts";
