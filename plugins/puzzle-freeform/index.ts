import { poemPuzzlePlugin } from "#poetry";
import { configure } from "./configure.ts";
import { freeformRules } from "./rules.ts";
import fileSchema from "./schema.json";
import { freeformSurvey } from "./survey.ts";
import { TEXTS } from "./texts.ts";

export const freeformPuzzle = poemPuzzlePlugin({
  id: "freeform",
  label: "Freeform",
  summary: "Write a poem, which is read as it is typed.",
  schema: fileSchema,
  starter: { prompt: "Write about something that you have kept.", min_lines: 4 },
  rules: freeformRules,
  survey: freeformSurvey,
  texts: TEXTS,
  configure,
});
