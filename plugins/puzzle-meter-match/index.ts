import { poemPuzzlePlugin } from "#poetry";
import { configure } from "./configure.ts";
import { meterMatchRules } from "./rules.ts";
import fileSchema from "./schema.json";
import { meterMatchSurvey } from "./survey.ts";
import { TEXTS } from "./texts.ts";

export const meterMatchPuzzle = poemPuzzlePlugin({
  id: "meter_match",
  label: "Meter match",
  summary: "Fill lines with words whose stresses fall on the beat.",
  schema: fileSchema,
  starter: {
    prompt: "Keep to the beat.",
    meter: "iamb",
    feet: 4,
    lines: ["I saw the ___", "and then the ___"],
  },
  rules: meterMatchRules,
  survey: meterMatchSurvey,
  texts: TEXTS,
  configure,
});
