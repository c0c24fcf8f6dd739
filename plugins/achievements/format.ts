import { z } from "zod";

export const achievementRow = z
  .looseObject({
    id: z
      .string()
      .describe("What profiles know it by. Changing it takes the achievement from those who have it."),
    title: z
      .string()
      .optional()
      .describe("Without one, the row gives its reward silently and is not listed."),
    description: z.string().optional(),
    when: z.string().optional().describe("The condition that earns it."),
    progress: z.string().optional().describe("A number that earns it on reaching the goal."),
    goal: z.number().positive().optional(),
    secret: z
      .string()
      .optional()
      .describe("With yes, its title and description are hidden until it is earned."),
    reward: z.string().optional().describe("Changes to variables of the profile, parted by semicolons."),
  })
  .meta({ title: "A row of tables/achievements.csv" });

export const standing = z
  .object({
    format: z.literal(1),
    best: z.number().describe("The most progress so far."),
    earned: z.boolean(),
    marked: z.literal(true).optional().describe("A variable of the profile says whether its reward is paid."),
  })
  .describe("What a profile keeps of one achievement.");

export type AchievementRow = z.infer<typeof achievementRow>;
export type Standing = z.infer<typeof standing>;
