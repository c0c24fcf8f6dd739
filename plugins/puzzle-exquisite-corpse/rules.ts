import {
  composeLine,
  fluency,
  hasPhrase,
  imagery,
  knownWords,
  paletteFor,
  readLine,
  sense,
  surprise,
  unpackVocabulary,
  variety,
} from "#poetry/prose";
import type { PackedVocabulary, Token } from "#poetry/prose";
import { DESK_TEXTS, countOf, craft, likingOf, mean, tasteParts } from "#poetry/puzzles";
import type { Answer, Phrase, PoemConfig, PoemRules } from "#poetry/puzzles";
import { TEXTS } from "./texts.ts";

export interface Turn {
  hint: string;
  minWords: number;
  maxWords: number;
  startsWith?: "noun" | "verb" | "adjective";
  /** `cues` are folded words, phrases and categories. */
  replies: { cues: string[]; text: string }[];
  reply: string;
}

export interface ExquisiteCorpseConfig extends PoemConfig {
  variant: "chain" | "blind";
  opening: string;
  turns: Turn[];
  vocabulary: PackedVocabulary;
}

export const LONGEST_LINE = 200;

export function tokensOf({ vocabulary }: ExquisiteCorpseConfig, line = ""): Token[] {
  return readLine(line, unpackVocabulary(vocabulary).byText);
}

/** What keeps a line from being folded away. A word that the sheets lack may be of any kind. */
export function faultOf({ minWords, maxWords, startsWith }: Turn, tokens: Token[]): Phrase | undefined {
  const [first] = tokens;
  if (tokens.length < minWords) return countOf(DESK_TEXTS.writeWords, minWords - tokens.length);
  if (tokens.length > maxWords) return countOf(DESK_TEXTS.cutWords, tokens.length - maxWords);
  // Most English nouns are verbs too, and a sheet lists only one part of speech.
  const isEither =
    !first?.isSmall && [first?.pos, startsWith].every((pos) => pos === "noun" || pos === "verb");
  if (!startsWith || !first?.pos || first.pos === startsWith || isEither) return undefined;
  return { wording: TEXTS[startsWith] };
}

function cuedReply({ replies }: Turn, tokens: Token[]): string | undefined {
  const said = new Set(
    tokens.flatMap(({ text, word }) => [text, word?.text.toLowerCase(), ...(word?.categories ?? [])]),
  );
  const isSaid = (cue: string): boolean => (cue.includes(" ") ? hasPhrase(tokens, cue) : said.has(cue));
  return replies.find(({ cues }) => cues.some(isSaid))?.text;
}

export function replyTo(config: ExquisiteCorpseConfig, index: number, line: string): string {
  const turn = config.turns[index]!;
  return cuedReply(turn, tokensOf(config, line)) ?? turn.reply;
}

/** An answer lists the lines that are folded away, and last the one that is being written. */
export function foldedOf({ turns }: ExquisiteCorpseConfig, answer: Answer): string[] {
  return answer.slice(0, -1).slice(0, turns.length);
}

export const exquisiteCorpseRules: PoemRules<ExquisiteCorpseConfig> = {
  offered: ({ vocabulary }) => unpackVocabulary(vocabulary).words,
  tidy: (config, answer) =>
    [...foldedOf(config, answer), answer.at(-1) ?? ""].map((line) => line.slice(0, LONGEST_LINE)),
  missing: (config, answer) =>
    countOf(TEXTS.linesLeft, config.turns.length - foldedOf(config, answer).length),
  poemOf(config, answer) {
    const own = foldedOf(config, answer);
    const lines = own.flatMap((line, index) => [line, replyTo(config, index, line)]);
    return {
      lines: [config.opening, ...lines].filter(Boolean),
      words: knownWords(own.flatMap((line) => tokensOf(config, line))),
    };
  },
  judge(config, answer, taste) {
    const lines = foldedOf(config, answer).map((line) => tokensOf(config, line));
    const tokens = lines.flat();
    const words = knownWords(tokens);
    const met = lines.map((line, index) => {
      const turn = config.turns[index]!;
      return Number(turn.replies.length === 0 || cuedReply(turn, line) !== undefined);
    });
    const parts = [
      craft(TEXTS.meeting, 20, mean(met)),
      craft(TEXTS.fluency, 15, mean(lines.map(fluency))),
      craft(TEXTS.imagery, 10, imagery(tokens)),
      craft(TEXTS.surprise, 10, surprise(words)),
      craft(TEXTS.variety, 5, variety(tokens)),
      ...tasteParts(
        config,
        words,
        taste,
        likingOf(config, taste, unpackVocabulary(config.vocabulary).words),
        45,
      ),
    ];
    return parts.map((part) => ({ ...part, points: part.points * sense(tokens) }));
  },
  effort: ({ turns }, answer) => ({ presses: turns.length, keys: answer.join("").length }),
  attempt(config, taste, care, dice) {
    const { words } = unpackVocabulary(config.vocabulary);
    const palette = paletteFor(words, likingOf(config, taste, words), care, dice);
    const lines = config.turns.map(({ minWords, maxWords, startsWith, replies }) => {
      const cues = replies.flatMap((reply) => reply.cues);
      const cued = palette.findIndex(({ text, categories }) =>
        [text, ...categories].some((name) => cues.includes(name)),
      );
      const length = Math.ceil((minWords + maxWords) / 2);
      const [last] = cued >= 0 && length > 1 && dice(100) < care * 100 ? palette.splice(cued, 1) : [];
      return composeLine(palette, { length, first: startsWith, last }, care);
    });
    return [...lines, ""];
  },
};
