import { roll, seedState } from "#vm";
import type { Dice } from "./types.ts";

export function diceFor(seed: number): Dice {
  const state = { random: seedState(seed) };
  return (count) => roll(state, count);
}

/** A number from 0 to 1 that a text always gets, so that an order drawn from it outlives edits to the others. */
export function luckOf(text: string, seed: number): number {
  let state = seed;
  for (let index = 0; index < text.length; index++) state = Math.imul(state, 31) + text.charCodeAt(index);
  return (seedState(state) >>> 0) / 2 ** 32;
}

/** Highest first. */
export function rankBy<Item>(items: readonly Item[], valueOf: (item: Item) => number): Item[] {
  return items
    .map((item) => ({ item, value: valueOf(item) }))
    .sort((a, b) => b.value - a.value)
    .map(({ item }) => item);
}

/** The order in which a player would take them, who sees their worth more or less clearly. */
export function preferring<Item>(
  items: readonly Item[],
  worthOf: (item: Item) => number,
  care: number,
  dice: Dice,
): Item[] {
  const worths = items.map(worthOf);
  const span =
    worths.reduce((a, b) => Math.max(a, b), -Infinity) - worths.reduce((a, b) => Math.min(a, b), Infinity);
  const seen = (index: number): number =>
    (care * worths[index]!) / (span || 1) + ((1 - Math.abs(care)) * dice(1000)) / 1000;
  return rankBy([...items.keys()], seen).map((index) => items[index]!);
}

export function moved<Item>(items: readonly Item[], from: number, to: number): Item[] {
  return items.toSpliced(from, 1).toSpliced(to, 0, items[from]!);
}
