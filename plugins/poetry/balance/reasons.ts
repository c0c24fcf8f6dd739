import { listWithOr } from "#language";
import type { Lexicon } from "../lexicon/lexicon.ts";
import { mean, rankBy } from "../puzzles/index.ts";
import type { Taste, Word } from "../scoring/index.ts";
import { gapsOf, tasteCell } from "./gaps.ts";
import type { Cell } from "./gaps.ts";
import { worthOf } from "./worth.ts";
import { categoriesIn } from "./mix.ts";

/** One cause of low grades, and what to do about it. */
export interface Reason {
  cause: string;
  remedy: string;
  /** The words that the remedy is about. */
  words?: string[];
  /** Where to make the change: a cell, or the puzzle's file. */
  cell?: Cell;
  inPuzzle?: boolean;
}

export interface Case {
  name: string;
  taste: Taste;
  lexicon: Lexicon;
  /** The words on offer: a puzzle's, or else all. */
  pool: readonly Word[];
  /** How many words the best poem has, if there is a puzzle. */
  length?: number;
}

const SHOWN_WORDS = 8;
/** A tag is scarce where its mean is below this, and a word is strong in it from the other figure up. */
const SCARCE = 0.25;
const STRONG = 0.6;
/** The share of a pool from which hated words are hard to avoid. */
const MANY_HATED = 0.1;

export function favourites(words: readonly Word[], { taste, lexicon }: Case, sign = 1): string[] {
  const liking = worthOf(taste, lexicon.rules);
  const ranked = rankBy(words, (word) => sign * liking(word));
  return ranked.slice(0, SHOWN_WORDS).map(({ text }) => text);
}

function notOffered({ lexicon, pool }: Case, suits: (word: Word) => boolean): Word[] {
  const offered = new Set(pool.map(({ text }) => text));
  return [...lexicon.words.values()].filter((word) => suits(word) && !offered.has(word.text));
}

const only = (count: number): string => (count === 0 ? "none" : `only ${count}`);
const quoted = (names: readonly string[]): string => listWithOr(names.map((name) => `"${name}"`));

function noTaste({ name, taste, lexicon }: Case): Reason | undefined {
  if (taste.loves.length > 0 || Object.values(taste.weights).some((weight) => weight > 0)) return undefined;
  return {
    cause: `${name} loves no category and likes no tag, so there is nothing to aim for.`,
    remedy: "Give a few tags a weight above 0, and name some loves.",
    cell: tasteCell(taste.character, lexicon.tags[0] ?? "loves"),
  };
}

function lovesNothingReal({ name, taste, lexicon }: Case): Reason | undefined {
  const gaps = gapsOf(lexicon).filter(({ cell }) => cell.row === taste.character && cell.column === "loves");
  if (gaps.length === 0) return undefined;
  const slip = gaps.find(({ meant }) => meant);
  return {
    cause: `No word is about ${quoted(gaps.map(({ category }) => category))}, which ${name} loves.`,
    remedy: slip
      ? `Change "${slip.category}" to "${slip.meant}", or give some words that category.`
      : "Put that in the categories of some words, or choose other loves.",
    cell: gaps[0]!.cell,
  };
}

function lovesAndHates({ name, taste, lexicon: { rules } }: Case): Reason | undefined {
  const both = taste.loves.filter((category) => taste.hates.includes(category));
  if (both.length === 0 || rules.loved + rules.hated > 0) return undefined;
  return {
    cause: `${name} both loves and hates ${quoted(both)}, so such a word earns nothing for it.`,
    remedy: "Take it out of one of the two lists.",
    cell: tasteCell(taste.character, "hates"),
  };
}

function fewLoved(subject: Case): Reason | undefined {
  const { name, taste, pool, length } = subject;
  const isLoved = (word: Word): boolean => categoriesIn(word, taste.loves).length > 0;
  const loved = pool.filter(isLoved).length;
  const others = notOffered(subject, isLoved);
  if (length === undefined || loved >= length || others.length === 0) return undefined;
  return {
    cause: `${name} loves ${only(loved)} of the ${pool.length} words on offer, and a poem takes ${length}.`,
    remedy: "Offer words like these:",
    words: favourites(others, subject),
    inPuzzle: true,
  };
}

function manyHated(subject: Case): Reason | undefined {
  const { name, taste, pool } = subject;
  const hated = pool.filter((word) => categoriesIn(word, taste.hates).length > 0);
  if (hated.length === 0 || hated.length < pool.length * MANY_HATED) return undefined;
  const [chief] = rankBy(
    taste.hates,
    (category) => hated.filter((word) => word.categories.includes(category)).length,
  );
  return {
    cause: `${name} hates ${hated.length} of the ${pool.length} words on offer, above all those about "${chief}".`,
    remedy: `Take "${chief}" out of the hates, or offer fewer words like these:`,
    words: favourites(hated, subject, -1),
    cell: tasteCell(taste.character, "hates"),
  };
}

function scarceTag(subject: Case): Reason | undefined {
  const { name, taste, pool } = subject;
  const dearest = rankBy(Object.entries(taste.weights), ([, weight]) => weight).slice(0, 3);
  const scarce = dearest.find(
    ([tag, weight]) => weight > 0 && mean(pool.map(({ tags }) => tags[tag] ?? 0)) < SCARCE,
  );
  if (!scarce) return undefined;
  const [tag, weight] = scarce;
  const isStrong = ({ tags }: Word): boolean => (tags[tag] ?? 0) >= STRONG;
  const words = favourites(notOffered(subject, isStrong), subject);
  const strong = `${only(pool.filter(isStrong).length)} of the ${pool.length} words on offer`;
  return {
    cause: `${name} cares a lot for ${tag} (${weight}), but it is strong in ${strong}.`,
    remedy: `Move that weight to another tag, or ${words.length > 0 ? "offer words like these:" : `give more words some ${tag}.`}`,
    words,
    cell: tasteCell(taste.character, tag),
  };
}

/** What the tastes and the words alone tell, the gravest first. */
export function reasonsFromWords(subject: Case): Reason[] {
  const finders = [noTaste, lovesNothingReal, lovesAndHates, fewLoved, manyHated, scarceTag];
  return finders.flatMap((find) => find(subject) ?? []);
}
