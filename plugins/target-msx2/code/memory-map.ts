import { foldName } from "#schemas";
import type { Variable } from "#schemas";
import { MAX_TEXT_VARIABLE } from "../limits.ts";
import type { Declared } from "./declared.ts";
import { ACTOR_SIZE, RAM_START, STATE } from "./format.ts";

export function lengthOf(variable: Variable & { type: "text" }): number {
  return Math.min(variable.maxLength ?? MAX_TEXT_VARIABLE, MAX_TEXT_VARIABLE);
}

export function sizeOf(variable: Variable): number {
  if (variable.type === "text") return lengthOf(variable) + 1;
  if (variable.type === "boolean") return 1;
  return variable.type === "whole" && variable.min >= 0 && variable.max < 256 ? 1 : 2;
}

/** Where the story's memory lies in the saved state. */
export class MemoryMap {
  readonly variables = new Map<Variable, number>();
  /** The counter of each node whose visits matter. */
  readonly visits = new Map<string, number>();
  /** A list variable holds the number of its word, so that any two can be compared. */
  readonly words = new Map<string, number>();
  readonly #flags = new Map<string, { address: number; mask: number }>();
  readonly #cast: string[];
  #flagByte = 0;
  #end: number;

  constructor(declared: Declared, counted: Iterable<string>) {
    this.#cast = declared.cast.map(({ id }) => foldName(id));
    this.#end = STATE.actors + ACTOR_SIZE * this.#cast.length;
    for (const variable of declared.variables) {
      this.variables.set(variable, this.#take(sizeOf(variable)));
      if (variable.type === "one_of") for (const value of variable.values) this.wordNumber(value);
    }
    for (const node of counted) this.visits.set(node, this.#take(2));
  }

  get size(): number {
    return this.#end - RAM_START;
  }

  actor(id: string): number {
    return STATE.actors + ACTOR_SIZE * this.#cast.indexOf(foldName(id));
  }

  wordNumber(value: string): number {
    if (!this.words.has(value)) this.words.set(value, this.words.size);
    return this.words.get(value)!;
  }

  /** The bit of a line or an option with `@once`. */
  flag(id: string): { address: number; mask: number } {
    if (!this.#flags.has(id)) {
      const bit = this.#flags.size % 8;
      if (bit === 0) this.#flagByte = this.#take(1);
      this.#flags.set(id, { address: this.#flagByte, mask: 1 << bit });
    }
    return this.#flags.get(id)!;
  }

  #take(bytes: number): number {
    this.#end += bytes;
    return this.#end - bytes;
  }
}
