import { z } from "zod";
import { color } from "./common.ts";

export const playerSettings = z
  .strictObject({
    title_background: z.string().optional().describe("The background behind the title screen."),
    title_music: z.string().optional().describe("The music of the title screen."),
    accent: color.optional().describe("The colour of buttons and highlights."),
  })
  .describe("How the game looks and sounds.");

export type PlayerSettings = z.infer<typeof playerSettings>;
