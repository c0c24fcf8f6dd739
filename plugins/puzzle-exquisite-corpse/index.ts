import { poemPuzzlePlugin, spanOf, vocabularyOf } from "#poetry";
import type { Building } from "#poetry";
import { foldName } from "#schemas";
import type { ExquisiteCorpseFile } from "./format.ts";
import { exquisiteCorpseRules } from "./rules.ts";
import type { ExquisiteCorpseConfig, Turn } from "./rules.ts";
import fileSchema from "./schema.json";

function configure(file: ExquisiteCorpseFile, building: Building): ExquisiteCorpseConfig {
  const turns = file.turns.map((turn, index): Turn => {
    const [minWords, maxWords] = spanOf(
      building,
      "words",
      turn.min_words,
      turn.max_words,
      [3, 12],
      "turns",
      index,
    );
    return {
      hint: String(turn.hint),
      minWords,
      maxWords,
      startsWith: turn.starts_with,
      replies: (turn.replies ?? []).map((reply) => ({
        cues: reply.if.map((cue) => foldName(String(cue))),
        text: String(reply.text),
      })),
      reply: String(turn.reply ?? ""),
    };
  });
  return {
    ...building.base,
    variant: file.variant ?? "chain",
    opening: String(file.opening ?? ""),
    turns,
    vocabulary: vocabularyOf(building, file.packs),
  };
}

export const exquisiteCorpsePuzzle = poemPuzzlePlugin({
  id: "exquisite_corpse",
  label: "Exquisite corpse",
  summary: "Write lines in turn with a partner, on a folded page.",
  schema: fileSchema,
  starter: {
    opening: "There was a door in the orchard,",
    turns: [
      { hint: "Say what was behind it.", reply: "and nobody had told the bees." },
      { hint: "Say what you did next.", reply: "So that was Tuesday." },
    ],
  },
  rules: exquisiteCorpseRules,
  configure,
});
