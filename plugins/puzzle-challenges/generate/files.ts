import { unpackVocabulary } from "#poetry/prose";
import { diceFor, remember } from "#poetry/puzzles";
import type { Dice } from "#poetry/puzzles";
import type { Recipe } from "../format.ts";
import { byFrequency } from "../modifiers/history.ts";
import { sayIn } from "../strings.ts";
import { translated } from "../table-texts.ts";
import type { Challenges, PoemType } from "../types.ts";
import type { PuzzleFile } from "./make.ts";

/** By difficulty. */
const STRIPS = [5, 7, 9, 10, 12];
const FORMS = ["free_verse", "free_verse", "haiku", "limerick", "free_verse"];
/** A theme is one of this many of the commonest categories. */
const THEMES = 60;

/** The types that are made from a passage, with the fewest lines or words that it needs. */
export const SOURCES: Partial<Record<PoemType, { fewest: number; unit: "lines" | "words" }>> = {
  line_arrange: { fewest: 3, unit: "lines" },
  erasure: { fewest: 30, unit: "words" },
  exquisite_corpse: { fewest: 2, unit: "lines" },
  freeform: { fewest: 1, unit: "words" },
};

export function linesOf(text: string): string[] {
  return text
    .split(/[/\n]/)
    .map((line) => line.trim())
    .filter(Boolean);
}

export function wordsOf(text: string): string[] {
  return text.match(/[^\s,;/]+/g) ?? [];
}

const themesOf = remember((vocabulary: Challenges["vocabulary"]) => {
  const categories = unpackVocabulary(vocabulary).words.flatMap((word) => word.categories);
  return byFrequency(categories)
    .filter((name) => name !== "function")
    .slice(0, THEMES);
});

/** What a text lacks for a type, if it is too short. */
export function shortfallOf(type: PoemType, text: string): (typeof SOURCES)[PoemType] {
  const source = SOURCES[type];
  const size = source?.unit === "lines" ? new Set(linesOf(text)).size : (text.match(/\S+/g)?.length ?? 0);
  return source && size < source.fewest ? source : undefined;
}

export function draw<Item>(items: readonly Item[], dice: Dice): Item | undefined {
  return items[dice(items.length || 1)];
}

function settingsOf(data: Challenges, { type, difficulty, text }: Recipe, dice: Dice): object {
  const lines = linesOf(text);
  switch (type) {
    case "word_select": {
      const pool = wordsOf(text);
      const theme = draw(themesOf(data.vocabulary), dice);
      return { ...(pool.length > 0 && { pool }), theme: theme ? [theme] : [], arrange: "manual" };
    }
    case "meter_match":
      return difficulty < 4 ? { meter: draw(["iamb", "trochee"], dice) } : {};
    case "line_arrange":
      return { lines: [...new Set(lines)].slice(0, STRIPS[difficulty - 1]) };
    case "erasure":
      return { text };
    case "exquisite_corpse": {
      const turns = lines.slice(1, 2 + difficulty).map((reply) => ({ hint: sayIn(data)("nextLine"), reply }));
      return { opening: lines[0], turns, variant: difficulty < 4 ? "chain" : "blind" };
    }
    case "freeform":
      return { form: FORMS[difficulty - 1] };
    default:
      return {};
  }
}

/** The file of the puzzle that a recipe describes. */
export function fileOf(data: Challenges, recipe: Recipe): PuzzleFile {
  const { title, difficulty, seed, text } = recipe;
  const type = recipe.type as PoemType;
  const prompt = recipe.prompt || (type === "freeform" ? translated(data, text) : sayIn(data)(`ask_${type}`));
  return { type, title, prompt, difficulty, seed, ...settingsOf(data, recipe, diceFor(seed)) };
}
