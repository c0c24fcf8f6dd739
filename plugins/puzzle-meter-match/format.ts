import { z } from "zod";
import { METERS, packs, poemHeading, poemSettings, text, wordList } from "#poetry/format";

const line = z.strictObject({
  text: text.describe("The line, with ___ where the player's words go."),
  pattern: z
    .string()
    .regex(/^[01]{1,24}$/)
    .meta({ expected: 'beats in quotes, such as "010101"' })
    .describe("Its own beats: 1 is stressed."),
});

export const meterMatchFile = z
  .strictObject({
    ...poemHeading,
    meter: z.enum(METERS).optional().describe("The foot that each line repeats."),
    feet: z.int().min(1).max(8).optional().describe("How many feet make a line."),
    lines: z
      .array(z.union([z.string(), line]))
      .min(1)
      .max(14)
      .optional()
      .describe("Each line, with ___ where the player's words go. Without it, two empty lines."),
    bank: wordList
      .optional()
      .describe(
        "The words on offer. One that no sheet has takes its beats, as in platform/10. Without it, they are dealt.",
      ),
    packs,
    near_miss: z.boolean().optional().describe("Half credit for a one-syllable word on a weak beat."),
    stress_marks: z.enum(["all", "long_words", "none"]).optional().describe("Which words show their beats."),
    ...poemSettings,
  })
  .meta({ title: "A meter match puzzle" });

export type MeterMatchFile = z.infer<typeof meterMatchFile>;
