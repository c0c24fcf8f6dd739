import type { Run } from "#vm";
import { variantsOf } from "../story/puzzle-effects.ts";
import type { FreeReads } from "./free-reads.ts";

/** A wider roll is not followed every way, and the search then proves nothing. */
const WIDEST_ROLL = 1000;

/** Stops a run at a roll whose result has not been decided. */
class UndecidedRoll {
  readonly results: number[] | undefined;

  constructor(count: number, weights: readonly number[] | undefined) {
    let sum = 0;
    if (weights)
      this.results = weights.filter((weight) => weight > 0).map((weight) => (sum += weight) - weight);
    else
      this.results = count <= WIDEST_ROLL ? Array.from({ length: count }, (_, result) => result) : undefined;
  }
}

/** Where a run stops: at a choice, at the end, or (in the phase "ready") just before an op that rolls dice. */
interface Stop {
  run: Run;
  /** The very first op needs a further roll. */
  undecided?: UndecidedRoll;
}

/** Plays a run on to its next stop. `rolls` are for its first op alone. */
function playOn(run: Run, reads: FreeReads | undefined, rolls: readonly number[] = []): Stop {
  const { machine } = run;
  const { trace } = machine;
  let ops = 0;
  let used = 0;
  machine.stepsSinceChoice = 0;
  machine.trace = (_, first) => {
    ops++;
    trace?.(machine, first);
    reads?.decide(machine);
  };
  machine.memory.loaded = (count, weights) => {
    if (ops > 1 || used === rolls.length) throw new UndecidedRoll(count, weights);
    return rolls[used++]!;
  };
  try {
    run.skipToChoice();
    return { run };
  } catch (error) {
    if (!(error instanceof UndecidedRoll)) throw error;
    // An op changes nothing until its expressions are worked out, so it can be run again.
    machine.phase = "ready";
    return { run, undecided: ops === 1 ? error : undefined };
  } finally {
    machine.trace = trace;
    machine.memory.loaded = undefined;
  }
}

/** The runs just after an option or an outcome has been taken. A player may have any modifier on. */
function taking(run: Run, option: number, isAnyPlayer: boolean): Run[] {
  const { linked, node, pc } = run.machine;
  const op = linked.program.nodes[node]!.code[pc]!;
  if (op.op !== "puzzle" || !isAnyPlayer) {
    const copy = run.copy();
    copy.choose(option);
    return [copy];
  }
  return variantsOf(linked.program, op.puzzle, linked.puzzle(op.puzzle)!.outcomes[option]!).map(
    ({ sets, gains }) => {
      const copy = run.copy();
      copy.solve(sets, gains);
      return copy;
    },
  );
}

/** Every stop that can follow one, by option or by roll. Undefined stands for those that were too many. */
export function* branchesOf(
  run: Run,
  reads?: FreeReads,
): Generator<{ run: Run; option: number } | undefined> {
  if (run.machine.phase === "choosing") {
    for (const option of run.machine.open.keys())
      for (const copy of taking(run, option, reads !== undefined))
        yield { run: playOn(copy, reads).run, option };
    return;
  }
  const scripts: number[][] = [[]];
  for (const rolls of scripts) {
    const { run: next, undecided } = playOn(run.copy(), reads, rolls);
    if (!undecided) yield { run: next, option: 0 };
    else if (undecided.results && scripts.length + undecided.results.length <= WIDEST_ROLL * 10)
      scripts.push(...undecided.results.map((result) => [...rolls, result]));
    else yield undefined;
  }
}
