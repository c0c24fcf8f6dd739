import { DESK_TEXTS, countOf, perTaste, preferring } from "#poetry/puzzles";
import type { Answer, PoemConfig, PoemRules } from "#poetry/puzzles";
import { poolScale, scorePoem, wordPoints } from "#poetry/scoring";
import type { Word } from "#poetry/scoring";
import { TEXTS } from "./texts.ts";

export interface WordSelectConfig extends PoemConfig {
  pick: number;
  pool: Word[];
  /** By character id. */
  onlyFor: Record<string, Word[]>;
  arrange: "auto" | "manual" | "lines";
  lines: number[];
  syllables?: number;
  scale: "pool" | "absolute";
}

/** An answer lists the picked words in order. This entry between two of them is a line break. */
export const BREAK = "\n";

export const SYLLABLE_BONUS = 5;
const LONGEST_LINE = 4;

const scaleOf = perTaste(({ scale, pool, pick, rules }: WordSelectConfig, taste) =>
  scale === "pool" ? poolScale(pool, taste, pick, rules) : undefined,
);

export function pickedWords({ pool }: WordSelectConfig, answer: Answer): Word[] {
  return answer.flatMap((text) => pool.find((word) => word.text === text) ?? []);
}

export function countSyllables(words: readonly Word[]): number {
  return words.reduce((sum, { syllables = 1 }) => sum + syllables, 0);
}

/** Until the player breaks a line, the game does: after a noun, which is where a phrase tends to rest. */
export function layOut(config: WordSelectConfig, answer: Answer): Word[][] {
  const isByHand = config.arrange === "manual" && answer.includes(BREAK);
  const lines: Word[][] = [[]];
  for (const word of pickedWords(config, answer)) {
    const line = lines.at(-1)!;
    line.push(word);
    const rests = line.length >= LONGEST_LINE || (line.length > 1 && word.pos === "noun");
    const isFull = config.arrange === "lines" ? line.length === config.lines[lines.length - 1] : rests;
    if (isByHand ? answer[answer.indexOf(word.text) + 1] === BREAK : isFull) lines.push([]);
  }
  return lines.filter((line) => line.length > 0);
}

export const wordSelectRules: PoemRules<WordSelectConfig> = {
  forReader(config, reader) {
    const own = Object.hasOwn(config.onlyFor, reader) ? config.onlyFor[reader]! : [];
    const shared = config.pool.filter(({ text }) => !own.some((word) => word.text === text));
    const pool = [...shared];
    // Spread through the pool, so that their place does not give them away.
    for (const [index, word] of own.entries())
      pool.splice(Math.floor(((index + 0.5) * pool.length) / own.length), 0, word);
    return { ...config, pool, onlyFor: {} };
  },
  offered: ({ pool }) => pool,
  tidy(config, answer) {
    const kept = new Set(
      pickedWords(config, [...new Set(answer)])
        .slice(0, config.pick)
        .map(({ text }) => text),
    );
    return answer.filter((entry) => entry === BREAK || kept.delete(entry));
  },
  missing(config, answer) {
    const left = config.pick - pickedWords(config, answer).length;
    const unused = config.twists?.required?.find((text) => !answer.includes(text));
    if (unused) return { wording: DESK_TEXTS.use, values: { word: unused } };
    return countOf(TEXTS.pick, left);
  },
  poemOf: (config, answer) => ({
    lines: layOut(config, answer).map((line) => line.map(({ text }) => text).join(" ")),
    words: pickedWords(config, answer),
  }),
  judge(config, answer, taste) {
    const words = pickedWords(config, answer);
    const { parts } = scorePoem(words, taste, { ...config, scale: scaleOf(config, taste) });
    if (countSyllables(words) !== config.syllables) return parts;
    return [...parts, { source: "craft", name: TEXTS.syllableCount, words: [], points: SYLLABLE_BONUS }];
  },
  effort: ({ pool, pick }) => ({ wordsRead: pool.length, presses: pick }),
  attempt({ pool, pick, rules, twists }, taste, care, dice) {
    const liked = preferring(pool, (word) => wordPoints(word, taste, pick, rules), care, dice);
    return [...new Set([...(twists?.required ?? []), ...liked.map(({ text }) => text)])].slice(0, pick);
  },
};
