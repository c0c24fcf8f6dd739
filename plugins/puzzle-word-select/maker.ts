// `#puzzle/word-select`: all that it takes to make and play this type inside a game.
export { configure } from "./configure.ts";
export { wordSelectRules as rules } from "./rules.ts";
export { TEXTS as texts } from "./texts.ts";
