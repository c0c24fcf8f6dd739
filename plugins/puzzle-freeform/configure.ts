import { schema } from "#language";
import { spanOf, vocabularyOf } from "#poetry/building";
import type { Building } from "#poetry/building";
import { FEET } from "#poetry/scoring";
import { foldName } from "#schemas";
import type { FreeformFile } from "./format.ts";
import { FORMS, READINGS } from "./forms.ts";
import type { FreeformConfig } from "./rules.ts";

export function configure(file: FreeformFile, building: Building): FreeformConfig {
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
