import type { z } from "zod";
import { reactionRow } from "#poetry/format";
import { CHALLENGE_FORMATS } from "../../plugins/puzzle-challenges/format.ts";
import { timingFile } from "../../plugins/puzzle-timing/format.ts";
import { lineArrangeFile } from "../../plugins/puzzle-line-arrange/format.ts";
import { meterMatchFile } from "../../plugins/puzzle-meter-match/format.ts";
import { rhymeChainFile } from "../../plugins/puzzle-rhyme-chain/format.ts";
import { erasureFile } from "../../plugins/puzzle-erasure/format.ts";
import { exquisiteCorpseFile } from "../../plugins/puzzle-exquisite-corpse/format.ts";
import { freeformFile } from "../../plugins/puzzle-freeform/format.ts";
import { wordSelectFile } from "../../plugins/puzzle-word-select/format.ts";

/** The puzzles' formats, by the path of the JSON Schema that is generated from each. */
export const PUZZLE_FORMATS: Record<string, z.ZodType> = {
  "plugins/poetry/formats/json/reaction-row.schema.json": reactionRow,
  "plugins/puzzle-timing/schema.json": timingFile,
  "plugins/puzzle-word-select/schema.json": wordSelectFile,
  "plugins/puzzle-line-arrange/schema.json": lineArrangeFile,
  "plugins/puzzle-meter-match/schema.json": meterMatchFile,
  "plugins/puzzle-rhyme-chain/schema.json": rhymeChainFile,
  "plugins/puzzle-erasure/schema.json": erasureFile,
  "plugins/puzzle-exquisite-corpse/schema.json": exquisiteCorpseFile,
  "plugins/puzzle-freeform/schema.json": freeformFile,
  ...CHALLENGE_FORMATS,
};
