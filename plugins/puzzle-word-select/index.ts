import { poemPuzzlePlugin } from "#poetry";
import { configure } from "./configure.ts";
import { wordSelectRules } from "./rules.ts";
import fileSchema from "./schema.json";
import { wordSelectSurvey } from "./survey.ts";
import { TEXTS } from "./texts.ts";

export const wordSelectPuzzle = poemPuzzlePlugin({
  id: "word_select",
  label: "Word select",
  summary: "Pick words from a pool, and arrange them.",
  schema: fileSchema,
  starter: { prompt: "Write about the first snow.", difficulty: 1, arrange: "manual" },
  rules: wordSelectRules,
  survey: wordSelectSurvey,
  texts: TEXTS,
  configure,
});
