// Only the generator of JSON Schemas runs this module. The version of the project's files is its `format`.
import { z } from "zod";
import { GRADES } from "#schemas";

const notes = z.string().optional().describe("For your own use.");
const effects = z.string().optional().describe('Changes to the puzzle, parted by ";": pool -10%; time 90.');
const difficulty = z.int().min(1).max(5);
const count = z.int().min(0);

const round = {
  type: z.string().describe('A type of puzzle, or "random". Several are played one after another.'),
  difficulty,
  name: z.string().optional(),
  prompt: z.string().optional().describe("What the player is asked to write."),
  for: z
    .string()
    .optional()
    .describe('Who grades it. Without it, one is drawn; "all" is the mean of every judge\'s score.'),
  goal: z.string().optional().describe("The grade to reach; C unless given."),
  effects,
  notes,
};

const dailyRow = z.object(round).meta({ title: "A row of tables/daily.csv" });

const towerRow = z
  .object({
    floors: z.string().describe("A floor, or a span such as 11 to 25. A later row wins."),
    ...round,
    when: z.string().optional().describe("Makes the row another way up, which is offered while this holds."),
  })
  .meta({ title: "A row of tables/tower.csv" });

const modifierRow = z
  .object({
    name: z.string().describe("Rows with one name are its levels, in order."),
    kind: z.string().describe("story, style, licence or assist."),
    effects,
    when: z.string().optional().describe("A story modifier applies while this holds. Another is offered."),
    points: count.max(100).optional().describe("What this level of a licence adds to poem.licence."),
    puzzles: z.string().optional().describe("The only puzzles that it changes."),
    about: z.string().optional().describe("What the player is told."),
    notes,
  })
  .meta({ title: "A row of tables/modifiers.csv" });

const passageRow = z
  .object({
    type: z.string().describe("The type of puzzle that is made from it."),
    title: z.string(),
    text: z.string().max(8000).describe('A page to erase, a prompt, or lines parted by "/".'),
    notes,
  })
  .meta({ title: "A row of tables/passages.csv" });

const collectionRow = z
  .object({
    collection: z.string(),
    title: z.string(),
    author: z.string().optional(),
    text: z.string().describe('Lines parted by "/".'),
    when: z.string().optional().describe("It is found, for good, once this holds."),
    notes,
  })
  .meta({ title: "A row of tables/collections.csv" });

const settingsFile = z
  .strictObject({
    journal: z.boolean().optional().describe("The game has the poem journal."),
    workshop: z.boolean().optional().describe("The game has the workshop."),
    identities: z
      .record(z.string(), z.array(z.string()).min(1))
      .optional()
      .describe("The tags of each poetic identity."),
    medals: z
      .record(z.string(), count)
      .optional()
      .describe("The points of a daily challenge that earn each medal."),
    per_second: z.number().min(0).optional().describe("Points for each second that is left."),
    per_combo: count.optional().describe("Points for each combo."),
    streaks: z
      .array(z.strictObject({ days: count, points: count }))
      .optional()
      .describe("The longest that is met adds its points."),
    strings: z.record(z.string(), z.string()).optional().describe("Other words for the screens, by key."),
  })
  .meta({ title: "challenges.yaml" });

const recipe = z.object({
  type: z.string(),
  title: z.string(),
  prompt: z.string(),
  difficulty,
  seed: z.int(),
  text: z.string().describe("As in a row of tables/passages.csv. For word select, words that are offered."),
});

const sharedPuzzle = z
  .object({ kind: z.literal("scenewright-puzzle"), format: z.literal(1), puzzle: recipe })
  .meta({ title: "A puzzle from the workshop" });

const poem = z.object({
  at: z.int().describe("Milliseconds since 1970."),
  title: z.string(),
  reader: z.string(),
  lines: z.array(z.string()),
  words: z.array(z.string()),
  score: count,
  grade: z.enum(GRADES),
  grades: z.record(z.string(), z.enum(GRADES)).describe("By judge."),
  combos: z.array(z.string()),
  isStory: z.boolean().optional().describe("A script asked for it."),
  isRushed: z.boolean().optional(),
  isFavourite: z.boolean().optional(),
});

const journal = z.object({ format: z.literal(1), poems: z.array(poem) }).meta({
  title: 'The profile\'s "journal"',
  description: "A file has every poem. Storage has those not yet in IndexedDB.",
});

const progress = z
  .object({
    format: z.literal(1),
    levels: z.record(z.string(), count).describe("The chosen level of each modifier."),
    floor: count.describe("The highest that is cleared."),
    dailies: z.record(z.string(), count).describe("The best points, by date."),
    found: z.array(z.string()).describe("The titles of the collections' poems that have been found."),
    puzzles: z.array(recipe).describe("The workshop's shelf."),
    drafts: z.record(
      z.string(),
      z.object({ entries: z.array(z.string()), isFinished: z.boolean(), seconds: z.number() }),
    ),
    sittings: z
      .record(z.string(), z.array(count))
      .describe("The points of each finished round of an unfinished challenge."),
  })
  .meta({ title: 'The profile\'s "challenges"' });

export type RoundRow = z.infer<typeof dailyRow>;
export type TowerRow = z.infer<typeof towerRow>;
export type ModifierRow = z.infer<typeof modifierRow>;
export type PassageRow = z.infer<typeof passageRow>;
export type CollectionRow = z.infer<typeof collectionRow>;
export type Settings = z.infer<typeof settingsFile>;
export type Recipe = z.infer<typeof recipe>;
export type SharedPuzzle = z.infer<typeof sharedPuzzle>;
export type JournalPoem = z.infer<typeof poem>;
export type Journal = z.infer<typeof journal>;
export type Progress = z.infer<typeof progress>;

const FORMATS = {
  "daily-row": dailyRow,
  "tower-row": towerRow,
  "modifier-row": modifierRow,
  "passage-row": passageRow,
  "collection-row": collectionRow,
  settings: settingsFile,
  "shared-puzzle": sharedPuzzle,
  journal,
  progress,
};

/** By the path of the JSON Schema that is generated from each. */
export const CHALLENGE_FORMATS: Record<string, z.ZodType> = Object.fromEntries(
  Object.entries(FORMATS).map(([name, format]) => [
    `plugins/puzzle-challenges/json/${name}.schema.json`,
    format,
  ]),
);
