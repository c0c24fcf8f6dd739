/** The generator's first state for a seed. It is mixed, because xorshift gives like rolls for like seeds. */
export function seedState(seed: number): number {
  let state = (seed + 0x9e3779b9) | 0;
  state = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
  state = Math.imul(state ^ (state >>> 13), 0xc2b2ae35);
  // Zero is the one state that xorshift never leaves.
  return state ^ (state >>> 16) || 1;
}

/** One step of xorshift32 (13, 17, 5). States are signed 32-bit numbers. */
export function nextState(previous: number): number {
  let state = previous;
  state ^= state << 13;
  state ^= state >>> 17;
  return state ^ (state << 5);
}

/** Decides a roll in place of the generator. `weights` is given when the roll picks from a pool. */
export type LoadedDice = (count: number, weights?: readonly number[]) => number;

export interface Dice {
  random: number;
  /** For tools that try every way in which the dice can fall. */
  loaded?: LoadedDice;
}

/** Steps the generator, and returns its unsigned state modulo `count`. */
export function roll(dice: Dice, count: number, weights?: readonly number[]): number {
  if (dice.loaded) return dice.loaded(count, weights);
  dice.random = nextState(dice.random);
  return (dice.random >>> 0) % count;
}
