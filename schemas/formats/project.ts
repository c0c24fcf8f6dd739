import { z } from "zod";
import { color, name, value, words } from "./common.ts";
import { playerSettings } from "./player-settings.ts";

const variableDetails = z.strictObject({
  start: value.optional().describe("Its value when a game begins."),
  min: z.number().optional().describe("The lowest that it can be."),
  max: z.number().optional().describe("The highest that it can be."),
  decimal: z.boolean().optional().describe("Allows fractions."),
  levels: z
    .record(name, z.number())
    .optional()
    .describe("Named levels, each with the value where it begins."),
  one_of: z.array(name).min(1).optional().describe("The values that it can take."),
  renamed: z
    .record(z.string(), z.string())
    .optional()
    .describe("Each earlier value of the list with its present one, so that players' saves still load."),
  max_length: z.int().min(1).optional().describe("The most characters that the text can have."),
  keep: z
    .enum(["profile", "new_game_plus"])
    .optional()
    .describe("Makes it outlive a playthrough: shared by every game and save, or carried into New Game+."),
  seen: name.optional().describe("Makes it true once the player has found this ending, in any game."),
  about: words.optional().describe("A note on what it is for."),
});

const variable = z.union([z.boolean(), z.number(), z.string(), variableDetails]);

const optionKind = z.strictObject({
  label: words.optional().describe("What a screen reader says, and the hint on the option."),
  icon: z.string().optional().describe("A symbol shown before the option."),
  color: color.optional(),
});

const renamed = z.record(z.string(), z.string()).optional();

export const projectFile = z
  .strictObject({
    format: z.int().min(1).describe("The version of the project format."),
    title: words.describe("The game's title."),
    id: words.optional().describe("Keeps this game's saves apart from others. Without it, the title does."),
    author: words.optional(),
    language: z
      .string()
      .regex(/^[a-zA-Z]{2,3}(-[a-zA-Z0-9]{2,8})*$/)
      .meta({ expected: "a language code, such as en or pt-BR" })
      .optional()
      .describe("The language of the scripts."),
    start: name.describe("The scene where play begins."),
    variables: z.record(name, variable).optional().describe("What the story remembers."),
    stats: z.record(name, variable).optional().describe("Variables that every character has."),
    option_kinds: z.record(name, optionKind).optional().describe("Kinds of option besides @flirt."),
    directives: z
      .record(name, words)
      .optional()
      .describe(
        "The game's own directives, each with a line on what it does. The page that hosts it acts on them.",
      ),
    tags: z.array(name).optional().describe("The qualities by which words are rated."),
    targets: z
      .union([z.array(name), z.record(name, z.record(z.string(), z.unknown()))])
      .optional()
      .describe("Where the game has to run: a list, or each target with its settings."),
    player: playerSettings.optional(),
    renamed: z
      .strictObject({
        scenes: renamed,
        variables: renamed,
        stats: renamed,
        characters: renamed,
        assets: renamed,
      })
      .optional()
      .describe("Each earlier name with its present one, so that players' saves still load."),
  })
  .meta({ title: "Scenewright project.yaml" });

export type ProjectFile = z.infer<typeof projectFile>;
export type VariableEntry = z.infer<typeof variable>;
export type VariableDetails = z.infer<typeof variableDetails>;
