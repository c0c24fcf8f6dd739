import type { z } from "zod";
import { reactionRow } from "#poetry/format";
import { timingFile } from "../../plugins/puzzle-timing/format.ts";
import { wordSelectFile } from "../../plugins/puzzle-word-select/format.ts";

/** The puzzles' formats, by the path of the JSON Schema that is generated from each. */
export const PUZZLE_FORMATS: Record<string, z.ZodType> = {
  "plugins/poetry/formats/json/reaction-row.schema.json": reactionRow,
  "plugins/puzzle-timing/schema.json": timingFile,
  "plugins/puzzle-word-select/schema.json": wordSelectFile,
};
