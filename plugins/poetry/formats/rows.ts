import { z } from "zod";
import { COMBO_KINDS, FORM_TASTES, PARTS_OF_SPEECH, WORD_FLAGS } from "../scoring/index.ts";

// Each schema describes one row, keyed by the header, without its empty cells. A column that is not named
// here belongs to a tag or a character. Names from a fixed list match in any letter case, which a JSON
// Schema cannot say, so the readers check those. The version of these files is the project's `format`.

const fraction = z.number().min(0).max(1);
const list = (what: string): z.ZodOptional<z.ZodString> =>
  z.string().optional().describe(`${what}, with spaces between them.`);

const wordRow = z
  .object({
    text: z.string().describe("The word, as the player sees it."),
    pos: z
      .string()
      .optional()
      .describe(`Its part of speech: ${PARTS_OF_SPEECH.join(", ")}.`),
    syllables: z.int().min(1).max(50).optional().describe("How many syllables it has."),
    stress: z
      .string()
      .regex(/^[01]+$/)
      .meta({ expected: "a digit for each syllable, 1 where it is stressed and 0 where it is not" })
      .optional()
      .describe("1 for a stressed syllable and 0 for another: 10 for shadow."),
    rhyme: z.string().optional().describe("Words rhyme when this is the same."),
    categories: list("What the word is about"),
    flags: list(`Any of ${WORD_FLAGS.join(", ")}`),
    notes: z.string().optional().describe("For your own use."),
  })
  .catchall(fraction)
  .meta({ title: "A row of a word sheet" });

const tasteRow = z
  .object({
    character: z.string().describe("The character's id in cast.yaml."),
    loves: list("The categories that win points"),
    hates: list("The categories that lose points"),
    ...Object.fromEntries(
      FORM_TASTES.map((name) => [name, fraction.optional().describe("Judges a poem's form.")]),
    ),
    notes: z.string().optional().describe("For your own use."),
  })
  .catchall(z.number().min(-1).max(1))
  .meta({ title: "A row of tables/tastes.csv" });

const comboRow = z
  .object({
    name: z.string().describe("What the player is told. Rows with one name are one combo."),
    kind: z.string().describe(`What it looks for: ${COMBO_KINDS.join(", ")}.`),
    of: list("The words, the categories, the tag or the foot"),
    at_least: z.number().gt(0).max(50).optional().describe("How many it takes; for a leap, how far apart."),
    everyone: z.number().optional().describe("The points from a character whose own cell is empty."),
    hint: z.string().optional().describe("A clue for a player who has not found it."),
    notes: z.string().optional().describe("For your own use."),
  })
  .catchall(z.number())
  .meta({ title: "A row of tables/combos.csv" });

const ruleRow = z
  .object({
    setting: z.string().describe("The number to change."),
    value: z.number().min(-1000).max(1000),
    notes: z.string().optional().describe("For your own use."),
  })
  .meta({ title: "A row of tables/scoring.csv" });

/** The named columns alone: TypeScript cannot say that only the others are numbers. */
type Named<Row> = { [Key in keyof Row as string extends Key ? never : Key]: Row[Key] };

export type WordRow = Named<z.infer<typeof wordRow>>;
export type TasteRow = z.infer<typeof tasteRow>;
export type ComboRow = z.infer<typeof comboRow>;
export type RuleRow = z.infer<typeof ruleRow>;

/** By the path of the JSON Schema that is generated from each. */
export const POETRY_FORMATS: Record<string, z.ZodType> = {
  "plugins/poetry/formats/json/word-row.schema.json": wordRow,
  "plugins/poetry/formats/json/taste-row.schema.json": tasteRow,
  "plugins/poetry/formats/json/combo-row.schema.json": comboRow,
  "plugins/poetry/formats/json/rule-row.schema.json": ruleRow,
};
