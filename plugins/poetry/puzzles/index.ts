// `#poetry/puzzles`: the rules that poem puzzles share. It runs in a game, so it needs no parser and no DOM.
export { diceFor, luckOf, moved, preferring, rankBy } from "./dice.ts";
export { FACES, judgesIn } from "./faces.ts";
export { configFor, judgePoem, readerOf } from "./judge.ts";
export { playPoem } from "./play.ts";
export type { Answer, Dice, Poem, PoemConfig, PoemRules, Twists } from "./types.ts";
export { between0And1, perTaste } from "./liking.ts";
export type { Liking } from "./liking.ts";
export { GREATEST_STRETCH, counted, craft, likingOf, mean, onOwnScale, tasteParts } from "./parts.ts";
export { listenersOf, skipOutcome, verdictOn } from "./verdict.ts";
export type { Reaction, Verdict } from "./verdict.ts";
export { DESK_TEXTS, countOf, textId } from "./texts.ts";
export type { Phrase, Wording } from "./texts.ts";
export { remember } from "../remember.ts";
