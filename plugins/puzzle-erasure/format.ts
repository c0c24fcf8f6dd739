import { z } from "zod";
import { poemHeading, poemSettings, text } from "#poetry/format";

export const erasureFile = z
  .strictObject({
    ...poemHeading,
    text: z
      .string()
      .max(8000)
      .describe("The page. Each line is a paragraph, and words in [square brackets] cannot be kept."),
    source: text.optional().describe("What the page is, such as a letter or a notice."),
    min_words: z.int().min(1).max(200).optional().describe("The fewest words to keep."),
    max_words: z.int().min(1).max(200).optional().describe("The most words to keep."),
    ...poemSettings,
  })
  .meta({ title: "An erasure puzzle" });

export type ErasureFile = z.infer<typeof erasureFile>;
