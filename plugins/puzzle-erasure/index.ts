import { poemPuzzlePlugin } from "#poetry";
import { configure } from "./configure.ts";
import { erasureRules } from "./rules.ts";
import fileSchema from "./schema.json";
import { erasureSurvey } from "./survey.ts";
import { TEXTS } from "./texts.ts";

export const erasurePuzzle = poemPuzzlePlugin({
  id: "erasure",
  label: "Erasure",
  summary: "Black out a page of prose, and leave a poem.",
  schema: fileSchema,
  starter: {
    prompt: "Keep only the poem.",
    text: "Passengers who leave a heart, a key or any small light on the night ferry may ask for it at the door. We keep all things for one winter, and then return them to the sea.",
    min_words: 5,
    max_words: 12,
  },
  rules: erasureRules,
  survey: erasureSurvey,
  texts: TEXTS,
  writtenIn: ({ source }) => [source],
  configure,
});
