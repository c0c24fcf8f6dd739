import { z } from "zod";

const assetKey = z.string().nullable();

const actor = z.object({
  id: z.string().describe("The character's folded id."),
  expression: z.string().optional(),
  position: z.string().optional().describe("Without one, the stage finds them a place."),
  shown: z.boolean().describe("The script asked for them, so they never leave to make room."),
  turn: z.int().describe("Higher for whoever spoke or entered more recently."),
});

export const stageState = z
  .object({
    background: assetKey,
    picture: assetKey,
    music: assetKey,
    ambience: assetKey,
    tint: z.string(),
    weather: z.string().nullable(),
    actors: z.array(actor).describe("In order of entrance."),
  })
  .describe("What lasts on the stage from line to line.");

export type StageState = z.infer<typeof stageState>;
export type Actor = z.infer<typeof actor>;
