import { z } from "zod";
import { value } from "./common.ts";
import { sealed } from "./save-file.ts";

const volume = z.number().min(0).max(1);

const preferences = z.object({
  textSpeed: z.number().min(0).describe("Characters a second. 0 shows a line at once."),
  textSize: z.number().positive().describe("A multiple of the usual size."),
  autoPace: z.number().positive().describe("A multiple of the usual wait before Auto goes on."),
  skipUnread: z.boolean(),
  reducedMotion: z.boolean(),
  highContrast: z.boolean(),
  music: volume,
  ambience: volume,
  sound: volume,
  voice: volume,
  language: z.string().describe("The tag of the language to play in."),
  pack: z.string().describe("The art pack, or empty for the game's own art."),
  personas: z.record(z.string(), z.string()).describe("Presentations, name and pronouns, by variable."),
});

const profileData = z
  .object({
    game: z.string().optional().describe("In an exported file, the id of its game."),
    preferences: preferences.partial().describe("Only those that the player has changed."),
    seen: z.object({
      lines: z.array(z.string()),
      endings: z.array(z.string()),
      assets: z.array(z.string()).describe("The keys of pictures and music."),
    }),
    variables: z
      .array(z.tuple([z.string(), value]))
      .optional()
      .describe("The kept variables, by folded name."),
    features: z
      .record(z.string(), z.unknown())
      .optional()
      .describe("What each feature keeps, with its own version."),
  })
  .describe("What a player keeps from one playthrough to the next.");

export const profileFile = sealed("scenewright-profile", profileData).meta({ title: "Scenewright profile" });

export type Preferences = z.infer<typeof preferences>;
export type ProfileData = z.infer<typeof profileData>;
