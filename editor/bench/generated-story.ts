// One random branching story of any size, so that tools can be timed on the same work.
// A scene has about 80 words: 5,000 scenes are 400,000.

import { nextState } from "#vm";

export interface Test {
  variable: string;
  atLeast: number;
}

export interface Line {
  speaker: string | null;
  text: string;
}

export interface Jump {
  when: Test | null;
  target: string;
}

export interface StoryOption extends Jump {
  text: string;
  change: { variable: string; by: number };
}

export interface Scene {
  id: string;
  lines: Line[];
  options: StoryOption[];
  jumps: Jump[];
}

export interface GeneratedStory {
  title: string;
  variables: string[];
  scenes: Scene[];
  endings: { id: string; when: Test | null; text: string }[];
}

export const CAST = ["ines", "tobias", "yuna", "odile", "ravi", "petra"];
export const VARIABLES = ["nerve", "warmth", "doubt", "favour", "debt", "wonder"];
/** Every variable runs from 0 to this, and starts halfway. */
export const TOP = 20;

const WORDS =
  `the a of and to in was you it that not with for at had but from they we said would could harbour
  lantern letter window morning evening river station garden kitchen stair coat paper ink bell rain smoke salt
  quiet narrow pale heavy early distant borrowed careful empty folded waited turned carried opened answered
  remembered promised counted followed listened again almost never slowly together outside before under`.split(
    /\s+/,
  );

/** Returns a function that gives whole numbers from `low` to `high`. */
export function dice(seed: number): (low: number, high: number) => number {
  let state = Math.imul(seed + 1, 0x9e3779b1) >>> 0 || 1;
  return (low, high) => {
    state = nextState(state);
    return low + Math.floor(((state >>> 0) / 2 ** 32) * (high - low + 1));
  };
}

export function generateStory(size: number, seed = 1, variables = VARIABLES): GeneratedStory {
  const roll = dice(seed);
  const pick = <Item>(list: Item[]): Item => list[roll(0, list.length - 1)]!;
  const sentence = (length: number): string => {
    const text = Array.from({ length }, () => pick(WORDS)).join(" ");
    return `${text[0]!.toUpperCase()}${text.slice(1)}.`;
  };
  const test = (): Test => ({ variable: pick(variables), atLeast: roll(4, TOP - 4) });
  const ahead = (index: number, reach: number): string => `s${Math.min(size - 1, index + roll(1, reach))}`;
  const line = (): Line => ({ speaker: roll(0, 2) ? pick(CAST) : null, text: sentence(roll(6, 15)) });
  const option = (index: number, rank: number): StoryOption => ({
    text: sentence(roll(2, 4)),
    when: rank === 2 ? test() : null,
    change: { variable: pick(variables), by: pick([-3, -2, -1, 1, 2, 3]) },
    target: ahead(index, rank === 0 ? 1 : 8),
  });

  const scenes = Array.from({ length: size }, (_, index) => {
    const scene: Scene = {
      id: `s${index}`,
      lines: Array.from({ length: roll(6, 8) }, line),
      options: [],
      jumps: [],
    };
    if (index === size - 1) scene.jumps.push({ when: null, target: "ending" });
    else if (roll(0, 3)) scene.options = Array.from({ length: roll(2, 3) }, (_, rank) => option(index, rank));
    else scene.jumps.push({ when: test(), target: ahead(index, 8) }, { when: null, target: ahead(index, 1) });
    return scene;
  });
  const endings = Array.from({ length: 6 }, (_, rank) => ({
    id: `e${rank}`,
    when: rank < 5 ? { variable: VARIABLES[rank]!, atLeast: roll(TOP - 7, TOP) } : null,
    text: sentence(9),
  }));
  return { title: `Generated ${size}`, variables, scenes, endings };
}
