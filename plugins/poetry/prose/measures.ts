// Each measure runs from 0 to 1. They are rules of thumb: they count what careful writing tends to have.
import { between0And1, mean } from "#poetry/puzzles";
import { tagDistance } from "#poetry/scoring";
import type { PartOfSpeech, Word } from "#poetry/scoring";
import { rhymes } from "./sound.ts";
import { knownWords } from "./tokens.ts";
import type { Token } from "./tokens.ts";

function neighbours<Item>(items: readonly Item[]): [Item, Item][] {
  return items.slice(1).map((item, index) => [items[index]!, item]);
}

function content(tokens: readonly Token[]): Token[] {
  return tokens.filter(({ isSmall }) => !isSmall);
}

/** What cannot follow a small word. "end" is the end of the text. */
const STUMBLES: Partial<Record<PartOfSpeech, string[]>> = {
  determiner: ["determiner", "preposition", "conjunction", "pronoun", "small verb", "end"],
  preposition: ["conjunction", "small verb", "end"],
  conjunction: ["end"],
};

/** Whether it reads as speech: no small word is left hanging, and it is more than a heap of nouns. */
export function fluency(tokens: readonly Token[]): number {
  if (tokens.length === 0) return 0;
  const stumbles = tokens.filter((token, index) => {
    const next = tokens[index + 1];
    const kind = next ? `${next.isSmall && next.pos === "verb" ? "small " : ""}${next.pos}` : "end";
    if (next?.text === token.text) return true;
    if (token.isSmall) return token.pos && STUMBLES[token.pos]?.includes(kind);
    return !token.rests && token.pos === "noun" && kind === "noun" && tokens[index + 2]?.pos === "noun";
  });
  const smallShare = 1 - content(tokens).length / tokens.length;
  const balance = between0And1(Math.min(0.4 + smallShare * 3, (1 - smallShare) * 3));
  return between0And1(1 - (4 * stumbles.length) / tokens.length) * balance;
}

/** How much of it can be read at all. It falls for keyboard noise and for one word said over and over. */
export function sense(tokens: readonly Token[]): number {
  const recognised = mean(tokens.map(({ isSmall, word }) => Number(isSmall || word !== undefined)));
  const different = new Set(tokens.map(({ text }) => text)).size / (tokens.length || 1);
  return between0And1(recognised / 0.5) * between0And1(different / 0.35);
}

export function variety(tokens: readonly Token[]): number {
  const texts = content(tokens).map(({ text }) => text);
  return between0And1((new Set(texts).size / (texts.length || 1) - 0.4) / 0.5);
}

function isImage({ flags, tags, pos }: Word): boolean {
  return flags.includes("sensory") || (tags.concrete ?? Number(pos === "noun")) >= 0.7;
}

export function imagery(tokens: readonly Token[]): number {
  return between0And1(knownWords(tokens).filter(isImage).length / (content(tokens).length || 1) / 0.4);
}

/** How far the words range on the tag where they range most. A poem on one note is flat. */
export function resonance(words: readonly Word[]): number {
  const spreads = Object.keys(words[0]?.tags ?? {}).map((tag) => {
    const middle = mean(words.map(({ tags }) => tags[tag] ?? 0));
    return mean(words.map(({ tags }) => Math.abs((tags[tag] ?? 0) - middle)));
  });
  return between0And1(Math.max(0, ...spreads) / 0.28);
}

/** Whether the words keep to a subject: each should share a category with another. */
export function unity(words: readonly Word[]): number {
  const uses = new Map<string, number>();
  for (const category of words.flatMap(({ categories }) => categories))
    uses.set(category, (uses.get(category) ?? 0) + 1);
  return between0And1(
    mean(words.map(({ categories }) => Number(categories.some((name) => uses.get(name)! > 1)))) / 0.75,
  );
}

export function surprise(words: readonly Word[]): number {
  return between0And1(Math.max(0, ...neighbours(words).map(([a, b]) => tagDistance(a, b))) / 0.4);
}

/** Neighbours that begin alike, share their stressed vowel or rhyme. */
export function musicality(tokens: readonly Token[]): number {
  const vowel = ({ word }: Token): string | undefined => word?.rhyme?.split("-")[0];
  const chimes = neighbours(content(tokens)).map(([a, b]) =>
    Number(a.text[0] === b.text[0] || (vowel(a) !== undefined && vowel(a) === vowel(b)) || rhymes(a, b)),
  );
  return between0And1(mean(chimes) / 0.2);
}
