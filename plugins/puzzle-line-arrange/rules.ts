import { craft, luckOf, mean, moved, onOwnScale, preferring, rankBy } from "#poetry/puzzles";
import type { Answer, PoemConfig, PoemRules } from "#poetry/puzzles";
import { sumPoints } from "#poetry/scoring";
import type { ScorePart, Taste } from "#poetry/scoring";
import { TEXTS } from "./texts.ts";

export const MODES = ["flow", "narrative", "emotional_arc", "surprise"] as const;
export const ARCS = ["rising", "falling", "hill", "valley", "jagged"] as const;
export type Arc = (typeof ARCS)[number];

/** Lines name one another by index. */
export interface Line {
  text: string;
  after: number[];
  clashes: number[];
  opener: boolean;
  closer: boolean;
  intensity: number;
  tone: number;
}

export interface LineArrangeConfig extends PoemConfig {
  lines: Line[];
  orders: number[][];
  mode: (typeof MODES)[number];
  arcs: Record<string, Arc>;
}

const WEIGHTS = {
  flow: { flow: 50, story: 10, arc: 20, turns: 0 },
  narrative: { flow: 30, story: 35, arc: 15, turns: 0 },
  emotional_arc: { flow: 30, story: 5, arc: 45, turns: 0 },
  surprise: { flow: 30, story: 0, arc: 20, turns: 30 },
};
const END_POINTS = 10;

/** The intensity that an arc asks for, from the start (0) to the end (1) of a poem. */
const CURVES: Record<Arc, (at: number, index: number) => number> = {
  rising: (at) => at,
  falling: (at) => 1 - at,
  hill: (at) => Math.sin(at * Math.PI),
  valley: (at) => 1 - Math.sin(at * Math.PI),
  jagged: (_, index) => index % 2,
};

/** An answer is the lines' texts in order. */
export function orderOf({ lines }: LineArrangeConfig, answer: Answer): number[] {
  return answer.map((text) => lines.findIndex((line) => line.text === text)).filter((index) => index >= 0);
}

/** 1 if the second line follows the first well, -1 if they clash, else 0. */
export function joint({ lines }: LineArrangeConfig, first: number, second: number): number {
  if (lines[second]!.after.includes(first)) return 1;
  return lines[second]!.clashes.includes(first) || lines[first]!.clashes.includes(second) ? -1 : 0;
}

function correlation(a: number[], b: number[]): number {
  const [meanA, meanB] = [mean(a), mean(b)];
  const spread =
    Math.hypot(...a.map((value) => value - meanA)) * Math.hypot(...b.map((value) => value - meanB));
  return spread === 0
    ? 0
    : a.reduce((sum, value, index) => sum + (value - meanA) * (b[index]! - meanB), 0) / spread;
}

function judgeOrder(config: LineArrangeConfig, order: number[], { character }: Taste): ScorePart[] {
  const weights = WEIGHTS[config.mode];
  const lines = order.map((index) => config.lines[index]!);
  const arc = Object.hasOwn(config.arcs, character) ? config.arcs[character]! : "rising";
  const curve = lines.map((_, index) => CURVES[arc](index / (lines.length - 1), index));
  const places = [...order.keys()];
  const turns = lines.slice(1).map(({ tone }, index) => Math.abs(tone - lines[index]!.tone));
  const told = config.orders.map((best) =>
    correlation(
      places,
      order.map((index) => best.indexOf(index)),
    ),
  );
  return [
    craft(
      TEXTS.flow,
      weights.flow,
      mean(order.slice(1).map((index, place) => joint(config, order[place]!, index))),
    ),
    craft(TEXTS.story, weights.story, Math.max(...told)),
    craft(
      TEXTS.arc,
      weights.arc,
      (1 +
        correlation(
          curve,
          lines.map(({ intensity }) => intensity),
        )) /
        2,
    ),
    craft(TEXTS.turns, weights.turns, mean(turns)),
    craft(TEXTS.firstLine, END_POINTS, Number(lines[0]?.opener)),
    craft(TEXTS.lastLine, END_POINTS, Number(lines.at(-1)?.closer)),
  ];
}

export const lineArrangeRules: PoemRules<LineArrangeConfig> = onOwnScale({
  tidy(config, answer) {
    const texts = config.lines.map(({ text }) => text);
    const shuffled = rankBy(texts, (text) => luckOf(text, config.seed));
    const start = shuffled.every((text, index) => text === texts[index]) ? shuffled.toReversed() : shuffled;
    return [...new Set([...answer.filter((text) => texts.includes(text)), ...start])];
  },
  missing: (config, answer) =>
    orderOf(config, answer).length < config.lines.length ? { wording: TEXTS.useAll } : undefined,
  poemOf: (_, answer) => ({ lines: answer, words: [] }),
  judge: (config, answer, taste) => judgeOrder(config, orderOf(config, answer), taste),
  effort: (_, answer) => ({
    wordsRead: answer.join(" ").split(" ").length,
    presses: 2 * (answer.length - 1),
  }),
  attempt(config, taste, care, dice) {
    const { length } = config.lines;
    const worthOf = (order: number[]): number =>
      Math.sign(care) * sumPoints(judgeOrder(config, order, taste));
    const shuffled = preferring([...config.lines.keys()], () => 0, 0, dice);
    let order = care > 0.8 ? rankBy(config.orders, worthOf)[0]! : shuffled;
    let worth = worthOf(order);
    // A player moves one strip at a time, and keeps the move if it reads better.
    for (let move = 0; move < care ** 2 * 4 * length ** 2; move++) {
      const next = moved(order, dice(length), dice(length));
      const nextWorth = worthOf(next);
      if (nextWorth >= worth) [order, worth] = [next, nextWorth];
    }
    return order.map((index) => config.lines[index]!.text);
  },
});
