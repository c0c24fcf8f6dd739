import { z } from "zod";
import { poemHeading, poemSettings, text } from "#poetry/format";
import { ARCS, MODES } from "./rules.ts";

const lineNumbers = z.array(z.int().min(1));

const line = z.strictObject({
  text: text.describe("The line."),
  after: lineNumbers.optional().describe("Other lines that it follows well, by number from 1."),
  clashes: lineNumbers.optional().describe("Lines that it jars with, on either side."),
  opener: z.boolean().optional().describe("It makes a strong first line."),
  closer: z.boolean().optional().describe("It makes a strong last line."),
  intensity: z
    .number()
    .min(0)
    .max(1)
    .optional()
    .describe("How much feeling it carries. Without it, later lines carry more."),
  tone: z
    .number()
    .min(-1)
    .max(1)
    .optional()
    .describe("From -1, which darkens the poem, to 1, which brightens it."),
});

export const lineArrangeFile = z
  .strictObject({
    ...poemHeading,
    lines: z
      .array(z.union([z.string(), line]))
      .min(3)
      .max(16)
      .describe("The lines, in an order that works. The player gets them shuffled."),
    orders: z.array(lineNumbers).optional().describe("Other orders that work as well."),
    mode: z.enum(MODES).optional().describe("What counts most."),
    arcs: z
      .record(z.string(), z.enum(ARCS))
      .optional()
      .describe("The shape of feeling that each character likes. Without it, rising."),
    ...poemSettings,
  })
  .meta({ title: "A line arrange puzzle" });

export type LineArrangeFile = z.infer<typeof lineArrangeFile>;
