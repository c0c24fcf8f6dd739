import { z } from "zod";
import { value } from "./common.ts";
import { sealed } from "./save-file.ts";
import { lineCounts } from "./saved-run.ts";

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

const keptChange = z.object({
  line: z.string().describe("The mark of the line that made it."),
  pass: z.int().describe("How often play had then passed that line."),
  variable: z.string(),
  from: value,
  to: value,
  builds: z.boolean().describe("It builds on the variable's own value, so it must not be made twice."),
});

const playthroughRecord = z.object({
  passes: lineCounts.describe("How many passes of each line have been counted."),
  undone: z.array(keptChange).describe("What going back has undone. A save from further on brings it back."),
  isFinished: z.boolean(),
});

const profileData = z
  .object({
    game: z.string().optional().describe("In an exported file, the id of its game."),
    home: z
      .string()
      .optional()
      .describe("For a game with no id, the checksum of the address that it was last played at."),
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
    writes: z
      .record(z.string(), z.int())
      .optional()
      .describe("How often each kept variable has been set, so that one game never undoes another's change."),
    playthroughs: z.record(z.string(), playthroughRecord).optional().describe("By the id in their saves."),
    features: z
      .record(z.string(), z.unknown())
      .optional()
      .describe("What each feature keeps, with its own version."),
  })
  .describe("What a player keeps from one playthrough to the next.");

export const profileFile = sealed("scenewright-profile", profileData).meta({ title: "Scenewright profile" });

export type KeptChange = z.infer<typeof keptChange>;
export type PlaythroughRecord = z.infer<typeof playthroughRecord>;
export type Preferences = z.infer<typeof preferences>;
export type ProfileData = z.infer<typeof profileData>;
