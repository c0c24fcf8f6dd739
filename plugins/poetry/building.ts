// `#poetry/building`: from a puzzle's file to its config. It reads no table, so a game can run it too.
export { wordKey } from "./lexicon/words.ts";
export { baseOf } from "./puzzles/base.ts";
export type { PoemContext } from "./puzzles/context.ts";
export type { Building } from "./puzzles/define.ts";
export { listedWords, vocabularyOf, wordsToDeal } from "./puzzles/lookup.ts";
export { poemOutcomes } from "./puzzles/outcomes.ts";
export { GAP, byCharacter, spanOf, splitAtGap } from "./puzzles/settings.ts";
