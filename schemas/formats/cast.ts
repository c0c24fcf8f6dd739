import { z } from "zod";
import { color, name, value, words } from "./common.ts";

const pronouns = z
  .string()
  .regex(/^[^/]+(\/[^/]+){1,4}$/)
  .meta({ expected: "pronouns such as she/her, they/them or xe/xem/xyr" });

const presentation = z.strictObject({
  name: words.optional().describe("The name in this presentation."),
  pronouns: pronouns.optional().describe("Feminine, masculine and nonbinary have the usual ones by default."),
});

const character = z.strictObject({
  name: words.optional().describe("The name that the player sees."),
  name_from: name.optional().describe("A text variable that holds the name, for one that changes in play."),
  color: color.optional().describe("The colour of the name."),
  about: words.optional().describe("A line about the character."),
  pronouns: pronouns.optional(),
  expressions: z.array(name).optional().describe("The first is shown by default."),
  presentations: z
    .record(name, presentation)
    .optional()
    .describe("The forms among which the player may choose. The first is the default."),
  player: z.boolean().optional().describe("The player's own character, whose name and pronouns they choose."),
  stats: z.record(name, value).optional().describe("Starting values that differ from those in project.yaml."),
});

export const castFile = z.record(name, character).meta({ title: "Scenewright cast.yaml" });

export type CastFile = z.infer<typeof castFile>;
export type CastEntry = z.infer<typeof character>;
