import { poemPuzzlePlugin } from "#poetry";
import { configure } from "./configure.ts";
import { rhymeChainRules } from "./rules.ts";
import fileSchema from "./schema.json";
import { rhymeChainSurvey } from "./survey.ts";
import { TEXTS } from "./texts.ts";

export const rhymeChainPuzzle = poemPuzzlePlugin({
  id: "rhyme_chain",
  label: "Rhyme chain",
  summary: "Choose the last word of each line, to a rhyme scheme.",
  schema: fileSchema,
  starter: { prompt: "Link each word to the last, by sound or by meaning.", scheme: "AABB" },
  rules: rhymeChainRules,
  survey: rhymeChainSurvey,
  texts: TEXTS,
  configure,
});
