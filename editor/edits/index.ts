export { addChapter, chapterFile, chapterName, chapterNameProblem, renameChapter } from "./chapters.ts";
export { replaceHits } from "./replace.ts";
export { Searcher } from "./search.ts";
export type { Hit, SearchQuery } from "./search.ts";
