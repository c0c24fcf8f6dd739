import type { Challenges, Path, Round } from "../types.ts";

/** A day's rounds, or a floor's. Its key is all the chance that it has. */
export interface Challenge {
  key: string;
  rounds: Round[];
  /** Set for another way past a floor. */
  path?: Path;
}

export function dailyOf({ daily }: Challenges, date: string): Challenge {
  return { key: `daily ${date}`, rounds: daily };
}

export function floorOf({ tower }: Challenges, floor: number): Challenge {
  return { key: `floor ${floor}`, rounds: tower[floor - 1] ?? [] };
}

/** The usual way past a floor, and then the others. */
export function waysPast(data: Challenges, floor: number): Challenge[] {
  const others = data.paths
    .filter(({ from, to }) => from <= floor && floor <= to)
    .map((path, index) => ({ key: `floor ${floor} path ${index + 1}`, rounds: path.rounds, path }));
  return [floorOf(data, floor), ...others];
}
