import type { z } from "zod";
import { reactionRow } from "#poetry/format";
import { wordSelectFile } from "../../plugins/puzzle-word-select/format.ts";

/** The puzzles' formats, by the path of the JSON Schema that is generated from each. */
export const PUZZLE_FORMATS: Record<string, z.ZodType> = {
  "plugins/poetry/formats/json/reaction-row.schema.json": reactionRow,
  "plugins/puzzle-word-select/schema.json": wordSelectFile,
};
