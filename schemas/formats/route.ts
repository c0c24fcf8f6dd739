import { z } from "zod";
import { name, value, words } from "./common.ts";

const id = words.optional().describe("The line's id, by which it is found after a rewording.");
const values = z.record(z.string(), value);

const step = z.strictObject({
  in: name.optional().describe("The scene where this happens."),
  choose: words.optional().describe("The option to take, or a puzzle's outcome."),
  id,
  result: values.optional().describe("What a puzzle that was really played set."),
  gains: z
    .array(z.strictObject({ stat: name, reader: z.number(), others: z.number() }))
    .optional()
    .describe("What that puzzle added to its reader's stats, and to the others'."),
  answer: words.optional().describe("What to type at the next @ask."),
  set: values.optional().describe("Variables to change from outside the story."),
  new_game_plus: z
    .int()
    .min(1)
    .optional()
    .describe("Reads on to an ending, and starts New Game+ with this seed."),
  expect: z.string().optional().describe("A condition that must hold at the next choice, or at the end."),
  see: words.optional().describe("A line to read on to."),
});

export const routeFile = z
  .strictObject({
    format: z.int().min(1).describe("The version of this file's format."),
    seed: z.int().optional().describe("The seed of the dice. The default is 1."),
    start: name.optional().describe("A scene to begin at, in place of the story's start."),
    steps: z.array(step).optional(),
    ending: name.optional().describe("The ending that the steps must lead to."),
  })
  .meta({ title: "Scenewright route test" });

export type RouteFile = z.infer<typeof routeFile>;
export type RouteStep = z.infer<typeof step>;
