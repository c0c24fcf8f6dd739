// The zod parts that the poem puzzles' files share. Only the generator of JSON Schemas runs this module.
import { z } from "zod";
import { GRADES } from "#schemas";

export const METERS = ["iamb", "trochee", "anapest", "dactyl"] as const;

export const text = z.union([z.string(), z.number()]).meta({ expected: "text" });
export const wordList = z.array(text).max(500);
export const packs = z
  .array(z.string())
  .optional()
  .describe("The word sheets to draw on. Without it, all of them.");

const byGrade = z.strictObject(
  Object.fromEntries(GRADES.map((grade) => [grade, z.int().min(-1000).max(1000).optional()])),
);

/** The version of a puzzle's file is the project's `format`. */
export const poemHeading = {
  type: z.string().describe("The kind of puzzle."),
  title: text.optional().describe("The heading that the player sees."),
  prompt: text.optional().describe("What the player is asked to write."),
  difficulty: z
    .int()
    .min(1)
    .max(5)
    .optional()
    .describe("From 1 to 5. It decides each number that you leave out."),
};

/** These follow a type's own settings, in its schema and so in its form. */
export const poemSettings = {
  seed: z.int().optional().describe("Another number deals another puzzle."),
  judges: z.array(z.string()).optional().describe("Who hears the poem. Without it, everyone who has tastes."),
  private: z.boolean().optional().describe("Only the one it is written for reacts and gains."),
  hints: z.boolean().optional().describe("Shows what will please before the player commits to it."),
  reactions: z.string().optional().describe("The set of rows to use from tables/reactions.csv."),
  gains: z
    .record(z.string(), byGrade)
    .optional()
    .describe(
      "For each stat, what each grade adds for the reader. Without it, affinity follows tables/scoring.csv.",
    ),
};

export const reactionRow = z
  .object({
    character: z.string().describe("Who reacts."),
    set: z
      .string()
      .optional()
      .describe("The name by which a puzzle asks for this row. Empty for the usual one."),
    ...Object.fromEntries(
      GRADES.map((grade) => [
        grade,
        z.string().optional().describe("{word} is the word they liked best, {worst} least."),
      ]),
    ),
    notes: z.string().optional().describe("For your own use."),
  })
  .meta({ title: "A row of tables/reactions.csv" });

export type PoemFile = z.infer<z.ZodObject<typeof poemHeading & typeof poemSettings>>;
