import { wordKey } from "#poetry/building";
import { unpackVocabulary } from "#poetry/prose";
import type { Puzzle } from "#schemas";
import type { Recipe, SharedPuzzle } from "../format.ts";
import { solve } from "../generate/deal.ts";
import { fileOf, shortfallOf, wordsOf } from "../generate/files.ts";
import { makePuzzle } from "../generate/make.ts";
import { sayIn } from "../strings.ts";
import { POEM_TYPES } from "../types.ts";
import type { Challenges, PoemType } from "../types.ts";

const KIND = "scenewright-puzzle";
const FORMAT = 1;
/** In bytes. */
export const LARGEST_FILE = 50_000;
/** In characters. */
export const LONGEST = { title: 80, prompt: 300, text: 4000 };

const isTextUpTo = (most: number) => (value: unknown) => typeof value === "string" && value.length <= most;

/** A recipe is these values and nothing else, so a file has no way to carry code or markup. */
const CHECKS: Record<keyof Recipe, (value: unknown) => boolean> = {
  type: (value) => POEM_TYPES.some((type) => type === value),
  title: isTextUpTo(LONGEST.title),
  prompt: isTextUpTo(LONGEST.prompt),
  difficulty: (value) => [1, 2, 3, 4, 5].some((difficulty) => difficulty === value),
  seed: Number.isSafeInteger,
  text: isTextUpTo(LONGEST.text),
};

export function puzzleOf(data: Challenges, recipe: Recipe): Puzzle {
  return makePuzzle(data, fileOf(data, recipe)).puzzle;
}

/** Why this game cannot play a recipe, in the player's words. */
export function flawOf(data: Challenges, recipe: Recipe): string | undefined {
  const say = sayIn(data);
  const shortfall = shortfallOf(recipe.type as PoemType, recipe.text);
  if (shortfall) return say(`tooFew_${shortfall.unit}`, shortfall);
  const { byText } = unpackVocabulary(data.vocabulary);
  const listed = recipe.type === "word_select" ? wordsOf(recipe.text) : [];
  const word = listed.find((text) => !byText.has(wordKey(text)));
  if (word) return say("unknownWord", { word });
  const { puzzle, problems } = makePuzzle(data, fileOf(data, recipe));
  return problems[0] ?? (solve(puzzle, undefined, 0) ? undefined : say("unfinishable"));
}

export function shareText(puzzle: Recipe): string {
  const file: SharedPuzzle = { kind: KIND, format: FORMAT, puzzle };
  return `${JSON.stringify(file, undefined, 2)}\n`;
}

export function readShared(data: Challenges, text: string): { recipe: Recipe } | { refusal: string } {
  const say = sayIn(data);
  let file: { kind?: unknown; format?: unknown; puzzle?: Partial<Recipe> | null } | null;
  try {
    file = JSON.parse(text.trim());
  } catch {
    return { refusal: say("notAPuzzle") };
  }
  if (file?.kind !== KIND || typeof file.format !== "number") return { refusal: say("notAPuzzle") };
  if (file.format > FORMAT) return { refusal: say("puzzleTooNew") };
  const { puzzle } = file;
  const fields = Object.keys(CHECKS) as (keyof Recipe)[];
  const field = fields.find((key) => !CHECKS[key](puzzle?.[key]));
  if (field) return { refusal: say("badField", { field }) };
  const recipe = Object.fromEntries(fields.map((key) => [key, puzzle![key]])) as Recipe;
  const refusal = flawOf(data, recipe);
  return refusal ? { refusal } : { recipe };
}
