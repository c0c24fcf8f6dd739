import { z } from "zod";
import { color, name, words } from "./common.ts";

const font = z.string().optional();

export const playerSettings = z
  .strictObject({
    subtitle: words.optional().describe("A line under the title."),
    credits: words.optional().describe("The text of the About screen."),
    title_background: z.string().optional().describe("The background behind the title screen."),
    title_music: z.string().optional().describe("The music of the title screen."),
    accent: color.optional().describe("The colour of buttons and highlights."),
    text_color: color.optional().describe("The colour of text."),
    box_color: color.optional().describe("The colour of the text box and the menus."),
    font: font.describe("The font of the text: a file in assets/fonts, or the name of an installed font."),
    title_font: font.describe("The font of the title, headings and names."),
    text_speed: z
      .int()
      .min(0)
      .max(120)
      .optional()
      .describe("Characters a second, until the player sets their own. 0 shows each line at once."),
    glitch: z
      .strictObject({
        name: words.optional().describe("What replaces the characters' names at the top levels."),
      })
      .optional()
      .describe("Gives scripts the variable glitch.level, from 0 to 10, which makes the game look damaged."),
    presets: z
      .record(z.string(), z.union([name, z.record(name, name)]))
      .optional()
      .describe("One-click casts by label: one presentation for everyone, or one for each character."),
    labels: z
      .record(z.string(), words)
      .optional()
      .describe("Titles in the galleries and settings, by key: music/rain, pictures/kiss, packs/ink."),
  })
  .describe("How the game looks and sounds.");

export type PlayerSettings = z.infer<typeof playerSettings>;
