import { z } from "zod";
import { METERS, packs, poemHeading, poemSettings, wordList } from "#poetry/format";
import { FORM_NAMES, READINGS } from "./forms.ts";

export const freeformFile = z
  .strictObject({
    ...poemHeading,
    form: z
      .enum(FORM_NAMES)
      .optional()
      .describe("A set form fixes the number of lines, and is judged on its syllables and rhymes."),
    min_lines: z.int().min(1).max(60).optional(),
    max_lines: z.int().min(1).max(60).optional(),
    min_words: z.int().min(1).max(500).optional(),
    max_words: z.int().min(1).max(500).optional(),
    include: wordList.optional().describe("Words that the poem has to use."),
    rhyme: z.boolean().optional().describe("Every line should rhyme with another."),
    meter: z.enum(METERS).optional().describe("The foot that the lines should keep to."),
    show: z
      .array(z.enum(READINGS))
      .optional()
      .describe("What the player sees while writing. Without it, all."),
    packs,
    ...poemSettings,
  })
  .meta({ title: "A freeform puzzle" });

export type FreeformFile = z.infer<typeof freeformFile>;
