import { sameItems } from "#schemas";
import type { Program, Puzzle } from "#schemas";

export type Head = Omit<Program, "nodes">;

/** How to put an object together: the number of each field's piece. */
type Recipe = Record<string, number>;

/** A puzzle whose config is an object has that in pieces too, because puzzles share word sheets and tastes. */
type PuzzleRecipe = [puzzle: Recipe, config?: Recipe];

/** A program without its nodes, as numbered pieces of JSON. Equal pieces have one number, and cross once. */
export interface HeadDelta {
  /** Those that the page does not have yet. */
  pieces: [number, string][];
  fields: Recipe;
  puzzles: PuzzleRecipe[];
}

function isRecord(value: unknown): value is object {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export class HeadWriter {
  private readonly texts = new WeakMap<object, string>();
  /** The pieces that the page has, by their JSON. */
  private numbers = new Map<string, number>();
  private count = 0;
  private recipes = "";

  /** Undefined if nothing has changed. */
  write({ nodes: _nodes, puzzles, ...fields }: Program): HeadDelta | undefined {
    const numbers = new Map<string, number>();
    const pieces: HeadDelta["pieces"] = [];
    const numberOf = (json: string): number => {
      const number = numbers.get(json) ?? this.numbers.get(json) ?? this.count;
      if (number === this.count) pieces.push([this.count++, json]);
      numbers.set(json, number);
      return number;
    };
    const recipeOf = (whole: object): Recipe =>
      Object.fromEntries(
        Object.entries(whole).flatMap(([key, value]) =>
          value === undefined ? [] : [[key, numberOf(this.jsonOf(value))]],
        ),
      );
    const head = {
      fields: recipeOf(fields),
      puzzles: puzzles.map(({ config, ...rest }): PuzzleRecipe =>
        isRecord(config) ? [recipeOf(rest), recipeOf(config)] : [recipeOf({ ...rest, config })],
      ),
    };
    const earlier = this.recipes;
    this.recipes = JSON.stringify(head);
    this.numbers = numbers;
    return this.recipes === earlier ? undefined : { ...head, pieces };
  }

  private jsonOf(value: unknown): string {
    if (typeof value !== "object" || value === null) return JSON.stringify(value);
    if (!this.texts.has(value)) this.texts.set(value, JSON.stringify(value));
    return this.texts.get(value)!;
  }
}

/** Each field, puzzle and part of a config that did not change stays the same object. */
export class HeadReader {
  private values = new Map<number, unknown>();
  /** By the JSON of their recipes. */
  private puzzles = new Map<string, Puzzle>();
  private list: Puzzle[] = [];

  read({ pieces, fields, puzzles }: HeadDelta): Head {
    const known = this.values;
    for (const [number, json] of pieces) known.set(number, JSON.parse(json));
    this.values = new Map();
    const assemble = (recipe: Recipe): object => {
      for (const number of Object.values(recipe)) this.values.set(number, known.get(number));
      return Object.fromEntries(Object.entries(recipe).map(([key, number]) => [key, known.get(number)]));
    };
    this.puzzles = new Map(
      puzzles.map(([rest, config]) => {
        const key = JSON.stringify([rest, config]);
        const puzzle = { ...assemble(rest), ...(config && { config: assemble(config) }) } as Puzzle;
        return [key, this.puzzles.get(key) ?? puzzle];
      }),
    );
    const list = [...this.puzzles.values()];
    if (!sameItems(list, this.list)) this.list = list;
    return { ...assemble(fields), puzzles: this.list } as Head;
  }
}
