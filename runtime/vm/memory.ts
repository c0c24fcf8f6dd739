import type { Playthrough, Value, Variable } from "#schemas";
import { Counts } from "./counts.ts";
import { tidyNumber } from "./numbers.ts";
import type { Dice } from "./random.ts";

/** Everything that a story remembers, apart from where it is. */
export interface Memory extends Dice {
  /** In the order of `Program.variables`. */
  values: Value[];
  /** In the order of `Program.nodes`. */
  visits: Counts;
  /** The lines and options with `@once` that are used up, by `Story.onceSlot`. */
  used: Counts;
  /** Only in a game that is played with a profile. It is replaced, and never changed. */
  playthrough?: Playthrough;
}

/** The length at which text is cut when its variable sets no `max_length`. */
const MAX_TEXT_LENGTH = 10_000;

export function startingMemory(
  variables: readonly Variable[],
  random: number,
  playthrough?: Playthrough,
): Memory {
  const values = variables.map(({ start }): Value => start);
  return { values, visits: new Counts(), used: new Counts(), random, playthrough };
}

/** A bare spread, for the reason at `copyMachine`. */
export function copyMemory(memory: Memory): Memory {
  const copy = { ...memory };
  copy.values = memory.values.slice();
  copy.visits = memory.visits.copy();
  copy.used = memory.used.copy();
  return copy;
}

function cutText(text: string, length: number): string {
  if (text.length <= length) return text;
  let kept = 0;
  for (const { index } of new Intl.Segmenter().segment(text.slice(0, MAX_TEXT_LENGTH))) {
    if (kept++ === length) return text.slice(0, index);
  }
  return text.slice(0, MAX_TEXT_LENGTH);
}

/** The nearest value that a variable can hold. A value of another type gives its starting value. */
export function fitValue(variable: Variable, value: Value): Value {
  switch (variable.type) {
    case "whole":
    case "decimal": {
      if (typeof value !== "number" || Number.isNaN(value)) return variable.start;
      const exact = variable.type === "whole" ? Math.trunc(value) + 0 : tidyNumber(value);
      return Math.min(variable.max, Math.max(variable.min, exact));
    }
    case "boolean":
      return typeof value === "boolean" ? value : variable.start;
    case "one_of":
      if (typeof value === "string" && variable.values.includes(value)) return value;
      return variable.renamed?.find(([from]) => from === value)?.[1] ?? variable.start;
    case "text":
      if (typeof value !== "string") return variable.start;
      return variable.maxLength === undefined
        ? value.slice(0, MAX_TEXT_LENGTH)
        : cutText(value, variable.maxLength);
  }
}
