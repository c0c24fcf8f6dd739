import { z } from "zod";
import { name } from "./common.ts";

// A table's schema describes one row, as an object keyed by the header. Empty cells are left out.

export const layoutRow = z
  .looseObject({
    node: z.string().describe("The node's name."),
    x: z.number(),
    y: z.number(),
  })
  .meta({ title: "A row of layout.csv" });

export const stringsRow = z
  .looseObject({
    id: z.string().describe("The id that saves, translations and voice files know the line by."),
    node: z.string().describe("The node that held the line."),
    text: z.string().optional().describe("The line as it was written."),
  })
  .meta({ title: "A row of strings.csv" });

export const weightsRow = z
  .object({ node: name.describe("A node of the pool.") })
  .catchall(z.int().min(0).meta({ expected: "a whole number, 0 or more" }))
  .meta({ title: "A row of a pool's table" });
