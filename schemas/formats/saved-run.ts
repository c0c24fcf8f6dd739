import { z } from "zod";
import { value } from "./common.ts";

export const lineCounts = z
  .record(z.string(), z.int())
  .describe("By the mark of a line that changes a variable of the profile.");

const playthrough = z
  .object({
    id: z.string().describe("The same in every save of one game."),
    passes: lineCounts.describe("How often play has passed each line on its way here."),
    counted: lineCounts.describe("How many of its next passes the profile has counted already."),
  })
  .describe("Keeps a line from adding to the profile again when it is played again.");

const savedMemory = z.object({
  values: z.array(z.tuple([z.string(), value])),
  visits: z.array(z.tuple([z.string(), z.int()])),
  used: z.array(z.string()).describe("The ids of the lines and options with @once that are used up."),
  random: z.int(),
  playthrough: playthrough.optional(),
});

const savedAnchor = z.object({
  id: z.string(),
  around: z
    .object({ before: z.string(), after: z.string(), rank: z.int(), near: z.int(), total: z.int() })
    .optional()
    .describe("Tells it apart from lines of the node that have the same text."),
});

const savedFrame = z.object({
  node: z.string(),
  at: z.array(savedAnchor).describe("The line or call, or each option of the choice."),
  entry: savedMemory.describe("The state when the node was entered."),
  isPartial: z
    .literal(true)
    .optional()
    .describe(
      "`entry` lists only the values and visits that differ from the next frame's entry, or for the last frame from `memory`. Its `used` are those that were not used yet.",
    ),
});

/** A playthrough by names and line ids, so that it outlives changes to the story. */
export const savedRun = z.object({
  frames: z
    .array(savedFrame)
    .describe("The calls under way, outermost first; the last is where play stands."),
  memory: savedMemory,
  finished: z.enum(["ending", "over"]).optional(),
  ending: z.string().optional(),
  retired: z
    .array(z.string())
    .describe("Names that were already renamed, so that a reuse is not renamed again."),
});

export type Playthrough = z.infer<typeof playthrough>;
export type SavedRun = z.infer<typeof savedRun>;
export type SavedMemory = z.infer<typeof savedMemory>;
export type SavedAnchor = z.infer<typeof savedAnchor>;
