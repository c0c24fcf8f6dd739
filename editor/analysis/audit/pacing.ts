import type { Chapter } from "#compiler";
import type { PacingRules } from "#schemas";
import type { Story, StoryPlace } from "#vm";
import { Simulation } from "../simulation/simulate.ts";
import { PaceWatch } from "./pace-watch.ts";

export interface PacingBreach {
  rule: string;
  message: string;
  place?: StoryPlace;
  /** In how many of the playthroughs it happened. A breach that is plain from the text has none. */
  runs?: number;
}

export const PACING_RUNS = 300;

/** Two uses of puzzles are the same if their type, their settings and their judge all are. */
function findIdenticalPuzzles(story: Story): PacingBreach[] {
  const contents = new Map(
    story.program.puzzles.map(({ id, type, config }) => [id, JSON.stringify([type, config])]),
  );
  const firstUses = new Map<string, string>();
  return story.program.nodes.flatMap(({ id, name, code }) =>
    code.flatMap((op) => {
      if (op.op !== "puzzle" || !contents.has(op.puzzle)) return [];
      const key = `${op.character ?? ""} ${contents.get(op.puzzle)}`;
      const first = firstUses.get(key);
      firstUses.set(key, first ?? name);
      const message = `The puzzle "${op.puzzle}" is the same as one in "${first}": type, settings and judge.`;
      return first === undefined ? [] : { rule: "distinct_puzzles", message, place: { node: id, at: op.at } };
    }),
  );
}

/** Checks the rules that are turned on, most of them along random playthroughs. It pauses after each. */
export function* checkPacing(
  story: Story,
  rules: PacingRules,
  chapters: readonly Pick<Chapter, "nodes">[],
): Generator<undefined, PacingBreach[]> {
  const watch = new PaceWatch(story, rules, chapters);
  const simulation = new Simulation(story.program, { recorder: watch });
  for (let run = 0; run < PACING_RUNS && watch.hasRules; run++) {
    simulation.play(1);
    yield;
  }
  return [
    ...watch.mistakes,
    ...(rules.distinct_puzzles ? findIdenticalPuzzles(story) : []),
    ...watch.breaches,
  ];
}
