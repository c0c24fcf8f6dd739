import { z } from "zod";
import { savedRun } from "./saved-run.ts";
import { stageState } from "./stage.ts";

const span = z.object({
  text: z.string(),
  italic: z.literal(true).optional(),
  bold: z.literal(true).optional(),
  speed: z.number().optional(),
  pause: z.number().optional(),
});

const backlogEntry = z.object({
  kind: z.enum(["line", "answer"]),
  speaker: z.string().optional().describe("The character's folded id."),
  name: z.string().optional().describe("The speaker's name as it was shown."),
  spans: z.array(span),
});

const puzzleDraft = z.object({
  puzzle: z.string().describe("The puzzle's id."),
  entries: z.array(z.string()).describe("What the player has done so far, in the puzzle's own terms."),
  isFinished: z.boolean().describe("It has been handed in, and its result is on show."),
});

const saveData = z.object({
  game: z.object({ id: z.string(), title: z.string() }),
  savedAt: z.int().describe("Milliseconds since 1970."),
  caption: z.string().describe("The latest line, for the list of saves."),
  run: savedRun,
  stage: stageState,
  entryStages: z.array(stageState).describe("The stage on entry to each of the run's frames."),
  backlog: z.array(backlogEntry).describe("What was read before the present line, oldest first."),
  draft: puzzleDraft.optional(),
});

/** A file's kind, version and checksum, around its data. */
export function sealed(kind: string, data: z.ZodType): z.ZodType {
  return z.object({
    kind: z.literal(kind),
    format: z.int().min(1),
    checksum: z.string().describe("FNV-1a of the UTF-16 units of `data` as compact JSON, in hexadecimal."),
    data,
  });
}

export const saveFile = sealed("scenewright-save", saveData).meta({ title: "Scenewright save" });

export type SaveData = z.infer<typeof saveData>;
export type BacklogEntry = z.infer<typeof backlogEntry>;
export type PuzzleDraft = z.infer<typeof puzzleDraft>;
