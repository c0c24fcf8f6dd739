import { z } from "zod";
import { packs, poemHeading, poemSettings, text, wordList } from "#poetry/format";

const line = z.strictObject({
  text: text.describe("The line, with ___ where its last word goes."),
  fits: wordList.describe("Words that make sense there."),
  best: wordList.optional().describe("Words that do more than make sense."),
});

export const rhymeChainFile = z
  .strictObject({
    ...poemHeading,
    scheme: z
      .string()
      .regex(/^[A-Za-z][A-Za-z ]{1,39}$/)
      .meta({ expected: "a letter for each line, with spaces between verses, such as ABAB CC" })
      .optional()
      .describe("Lines with the same letter rhyme."),
    lines: z
      .array(line)
      .min(2)
      .max(40)
      .optional()
      .describe("Without them, the chain is of bare words, each linked to the last by sound or by meaning."),
    decoys: wordList.optional().describe("Further words on offer, which fit nowhere."),
    packs,
    slant: z.boolean().optional().describe("Half credit for words that share only their vowel."),
    show_scheme: z.boolean().optional().describe("Without it, the player has to work out which lines rhyme."),
    ...poemSettings,
  })
  .meta({ title: "A rhyme chain puzzle" });

export type RhymeChainFile = z.infer<typeof rhymeChainFile>;
