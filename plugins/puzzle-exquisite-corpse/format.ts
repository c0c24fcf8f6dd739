import { z } from "zod";
import { packs, poemHeading, poemSettings, text, wordList } from "#poetry/format";

const reply = z.strictObject({
  if: wordList.describe("Words or categories. The player's line needs one of them."),
  text: text.describe("The partner's line."),
});

const turn = z.strictObject({
  hint: text.describe("What the player is asked to write."),
  min_words: z.int().min(1).max(30).optional(),
  max_words: z.int().min(1).max(30).optional(),
  starts_with: z
    .enum(["noun", "verb", "adjective"])
    .optional()
    .describe("The kind of word that the line has to begin with."),
  replies: z.array(reply).optional().describe("The first that suits the player's line follows it."),
  reply: text.optional().describe("The partner's line when none of those suits."),
});

export const exquisiteCorpseFile = z
  .strictObject({
    ...poemHeading,
    variant: z
      .enum(["chain", "blind"])
      .optional()
      .describe("In a chain the player sees the partner's latest line. Blind, none until the end."),
    opening: text.optional().describe("The partner's first line."),
    turns: z.array(turn).min(1).max(12).describe("The player's lines, each with what follows it."),
    packs,
    ...poemSettings,
  })
  .meta({ title: "An exquisite corpse puzzle" });

export type ExquisiteCorpseFile = z.infer<typeof exquisiteCorpseFile>;
