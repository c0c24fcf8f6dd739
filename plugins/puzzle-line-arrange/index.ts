import { poemPuzzlePlugin } from "#poetry";
import { configure } from "./configure.ts";
import { lineArrangeRules } from "./rules.ts";
import fileSchema from "./schema.json";
import { TEXTS } from "./texts.ts";

export const lineArrangePuzzle = poemPuzzlePlugin({
  id: "line_arrange",
  label: "Line arrange",
  summary: "Put shuffled lines into the order that makes the best poem.",
  schema: fileSchema,
  starter: {
    prompt: "Find the poem in these lines.",
    lines: ["The kettle has gone quiet.", "I set out two cups,", "remember,", "and put one back."].map(
      (text) => ({ text }),
    ),
  },
  rules: lineArrangeRules,
  texts: TEXTS,
  configure,
});
