import { z } from "zod";

const words = z.union([z.string(), z.number()]).meta({ expected: "text" });
const percent = z.int().min(0).max(100);

const result = {
  label: words.describe("What the player is told, and the option where the puzzle is a choice."),
  score: percent.describe("The value of poem.score. poem.grade follows from it."),
};

const zone = z.strictObject({
  ...result,
  from: percent.describe("Where it starts on the bar, from 0 at the left to 100 at the right."),
  to: percent.describe("Where it ends. Both ends are inside it."),
});

/** The version of a puzzle's file is the project's `format`. */
export const timingFile = z
  .strictObject({
    type: z.string().describe("The kind of puzzle."),
    title: words.optional().describe("The heading that the player sees."),
    sweep_ms: z.int().min(300).max(10_000).optional().meta({
      title: "Sweep time",
      description: "Milliseconds that the marker takes from one end to the other. Without it, 1500.",
    }),
    zones: z.array(zone).min(1).max(8).describe("Best first. The first that holds the marker wins."),
    miss: z
      .strictObject(result)
      .optional()
      .describe("The result outside every zone. Without it, a score of 0."),
  })
  .meta({ title: "A timing puzzle" });

export type TimingFile = z.infer<typeof timingFile>;
