import type { Program } from "#schemas";
import { Story, valuesAfter } from "#vm";
import type { Run } from "#vm";
import type { Route } from "../story/model.ts";

const undecided = new Error("The dice have not been decided.");

/** Every way that the dice can fall while a run goes on, with its chance. */
export function outcomes(
  run: Run,
  goOn = (copy: Run): unknown => copy.skipToChoice(),
): { run: Run; chance: number }[] {
  const found = [];
  const scripts = [{ rolls: [] as number[], chance: 1 }];
  for (const { rolls, chance } of scripts) {
    const copy = run.copy();
    let used = 0;
    copy.machine.memory.loaded = (count) => {
      if (used < rolls.length) return rolls[used++]!;
      for (let result = 0; result < count; result++)
        scripts.push({ rolls: [...rolls, result], chance: chance / count });
      throw undecided;
    };
    try {
      goOn(copy);
      found.push({ run: copy, chance });
    } catch (error) {
      if (error !== undecided) throw error;
    }
  }
  return found;
}

/** All of a random story's state but its variables. */
export function positionOf(run: Run): string {
  const { node, pc, caller, memory, phase } = run.machine;
  const visits = ["s1", "p0", "sub", "p1", "d0", "d1"].map((id, index) =>
    Math.min(run.visits(id), index < 3 ? 3 : 1),
  );
  return [phase, node, pc, caller?.node, caller?.pc, visits, memory.used.entries()].join("|");
}

/** Plays a route line by line, as a player would. */
export function replay(program: Program, { choose, seed }: Route): Run {
  const story = new Story(program);
  let run = story.start({ seed });
  const left = [...choose];
  for (let event = run.next(); event.type !== "end"; event = run.next()) {
    if (event.type === "ending" && left.length > 0)
      run = story.start({ seed: left.shift(), values: valuesAfter(run) });
    if (event.type !== "choice" && event.type !== "puzzle") continue;
    if (left.length === 0) break;
    run.choose(left.shift()! - 1);
  }
  return run;
}
