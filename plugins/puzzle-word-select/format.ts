import { z } from "zod";
import { packs, poemHeading, poemSettings, wordList } from "#poetry/format";

export const wordSelectFile = z
  .strictObject({
    ...poemHeading,
    pick: z.int().min(1).max(40).optional().describe("How many words make the poem."),
    pool: wordList
      .optional()
      .describe("Words that are always offered. With no theme or size, they are the whole pool."),
    theme: wordList.optional().describe("Categories or words that the rest of the pool is drawn around."),
    size: z.int().min(1).max(300).optional().describe("How many words are offered."),
    traps: z
      .int()
      .min(0)
      .max(100)
      .optional()
      .describe("How many words look right for someone, who hates them."),
    packs,
    only_for: z
      .record(z.string(), wordList)
      .optional()
      .describe("Words that are offered only in a poem for that character."),
    arrange: z
      .enum(["auto", "manual", "lines"])
      .optional()
      .describe("Who lays the poem out: the game, the player, or the player in set lines."),
    lines: z
      .array(z.int().min(1).max(40))
      .min(1)
      .optional()
      .describe("The number of words in each set line."),
    syllables: z.int().min(1).optional().describe("A poem of exactly this many syllables earns a bonus."),
    scale: z
      .enum(["pool", "absolute"])
      .optional()
      .describe("On the pool's scale, its worst poem has 0 and its best 100."),
    ...poemSettings,
  })
  .meta({ title: "A word select puzzle" });

export type WordSelectFile = z.infer<typeof wordSelectFile>;
