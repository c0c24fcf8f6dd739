// `#poetry/puzzles`: the rules that poem puzzles share. It runs in a game, so it needs no parser and no DOM.
export { diceFor, luckOf, preferring, rankBy } from "./dice.ts";
export { configFor, judgePoem, readerOf } from "./judge.ts";
export { playPoem } from "./play.ts";
export type { Answer, Dice, Poem, PoemConfig, PoemRules } from "./types.ts";
