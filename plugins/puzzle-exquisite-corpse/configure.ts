import { spanOf, vocabularyOf } from "#poetry/building";
import type { Building } from "#poetry/building";
import { foldWords } from "#poetry/prose";
import type { ExquisiteCorpseFile } from "./format.ts";
import type { ExquisiteCorpseConfig, Turn } from "./rules.ts";

export function configure(file: ExquisiteCorpseFile, building: Building): ExquisiteCorpseConfig {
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
        cues: reply.if.map((cue) => foldWords(String(cue))),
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
