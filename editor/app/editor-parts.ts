import { puzzlesPart } from "#ui";
import { historyPart, importPart } from "#ui";
import type { EditorPart } from "#ui";
import { challengesPart } from "../../plugins/puzzle-challenges/editor/part.ts";
import { poetryPart } from "../../plugins/poetry/editor/part.ts";
import { msx2Part } from "../../plugins/target-msx2/ui/part.ts";
import { convertStory } from "./convert-story.ts";
import { startReview } from "./start-review.ts";

/** What plugins add to the editor's window, one a line. */
export const PLUGIN_PARTS: EditorPart[] = [
  importPart(convertStory),
  historyPart(startReview),
  poetryPart,
  challengesPart,
  msx2Part,
  puzzlesPart(async () => (await import("./plugins.ts")).PLUGINS.flatMap(({ puzzles = [] }) => puzzles)),
];
