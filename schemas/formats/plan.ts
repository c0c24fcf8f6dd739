import { z } from "zod";
import { name, words } from "./common.ts";

const count = z.int().min(1).optional();

const item = z.strictObject({
  title: words.optional(),
  status: z
    .enum(["idea", "draft", "done"])
    .optional()
    .describe("For an item that is not a scene. A scene has its @status."),
  after: z.array(name).optional().describe("The scenes and items that have to be done first."),
  words: count.describe("How many words it should have."),
  scenes: z.array(name).optional().describe("The scenes that it is made of."),
  chapter: words.optional().describe("A file or folder under scenes/ that it is made of."),
});

const pacing = z.strictObject({
  distinct_puzzles: z.boolean().optional().describe("No two puzzles may be the same in every way."),
  puzzles_in_a_row: count.describe("The most puzzles with no story between them."),
  rotate_puzzles: z.boolean().optional().describe("After three of a type among five, another type is next."),
  chapter: name.optional().describe("The variable that counts chapters. Without it, script files do."),
  droughts: z
    .record(name, z.int().min(0))
    .optional()
    .describe("The most chapters without new_puzzle_type, character_scene, top_grade or one of the beats."),
  beats: z.record(name, z.array(name)).optional().describe("Your own kinds of moment, with their scenes."),
});

export const planFile = z
  .strictObject({
    format: z.int().min(1).describe("The version of this file's format."),
    words: count.describe("How many words the whole story should have."),
    items: z
      .record(name, item)
      .optional()
      .describe("Planned work. An item with a scene's name is that scene."),
    pacing: pacing.optional().describe("The pacing rules that are turned on."),
  })
  .meta({ title: "Scenewright plan.yaml" });

export type PlanFile = z.infer<typeof planFile>;
export type PlanItem = z.infer<typeof item>;
export type PacingRules = z.infer<typeof pacing>;
