import { schema } from "#language";
import { poemPuzzlePlugin, spanOf, vocabularyOf } from "#poetry";
import type { Building } from "#poetry";
import { FEET } from "#poetry/scoring";
import { foldName } from "#schemas";
import type { FreeformFile } from "./format.ts";
import { FORMS, READINGS } from "./forms.ts";
import { freeformRules } from "./rules.ts";
import type { FreeformConfig } from "./rules.ts";
import fileSchema from "./schema.json";
import { freeformSurvey } from "./survey.ts";

function configure(file: FreeformFile, building: Building): FreeformConfig {
  const { base, report } = building;
  const form = FORMS[file.form ?? "free_verse"];
  for (const key of form.lines ? (["min_lines", "max_lines"] as const) : [])
    if (file[key] !== undefined && file[key] !== form.lines)
      report(schema(`A ${form.label.toLowerCase()} always has ${form.lines} lines.`), key);
  return {
    ...base,
    form,
    mustRhyme: file.rhyme ?? false,
    foot: file.meter && FEET[file.meter],
    lines: form.lines
      ? [form.lines, form.lines]
      : spanOf(building, "lines", file.min_lines, file.max_lines, [3, 24]),
    words: spanOf(building, "words", file.min_words, file.max_words, [form.lines ?? 10, 300]),
    include: (file.include ?? []).map((word) => foldName(String(word))),
    show: file.show ?? [...READINGS],
    vocabulary: vocabularyOf(building, file.packs),
  };
}

export const freeformPuzzle = poemPuzzlePlugin({
  id: "freeform",
  label: "Freeform",
  summary: "Write a poem, which is read as it is typed.",
  schema: fileSchema,
  starter: { prompt: "Write about something that you have kept.", min_lines: 4 },
  rules: freeformRules,
  survey: freeformSurvey,
  configure,
});
