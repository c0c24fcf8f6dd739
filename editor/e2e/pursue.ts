import { nextState, seedState } from "#vm";
import type { Run, StartOptions, Story } from "#vm";

export interface Goal {
  /** The node to get to. */
  node: string;
  /** How near a finished game came. Higher is nearer. */
  nearness: (run: Run) => number;
}

interface Attempt {
  choices: number[];
  nearness: number;
}

const MAX_TRIES = 60;

/**
 * Finds choices that lead to a node, so that a test need not know the option numbers. It goes through its
 * best game so far, tries every other option at each choice with random play after it, and keeps what is nearer.
 */
export function pursue(story: Story, goal: Goal, seed: number, values?: StartOptions["values"]): number[] {
  let random = seedState(seed);

  function finish(run: Run, choices: number[]): Attempt {
    for (let count = run.skipToChoice(); count > 0; count = run.skipToChoice()) {
      random = nextState(random);
      const choice = (random >>> 8) % count;
      choices.push(choice);
      run.choose(choice);
    }
    return { choices, nearness: run.visits(goal.node) > 0 ? Infinity : goal.nearness(run) };
  }

  // A poor start cannot be mended later, so each try begins afresh.
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const run = story.start({ seed, values, canSave: false });
    let best = finish(run.copy(), []);
    for (let turn = 0; turn < best.choices.length; turn++) {
      const count = run.skipToChoice();
      for (let option = 0; option < count; option++) {
        const branch = run.copy();
        branch.choose(option);
        const attempt = finish(branch, [...best.choices.slice(0, turn), option]);
        if (attempt.nearness === Infinity) return attempt.choices;
        if (attempt.nearness >= best.nearness) best = attempt;
      }
      run.choose(best.choices[turn]!);
    }
  }
  throw new Error(`No route to "${goal.node}" was found with seed ${seed}.`);
}
