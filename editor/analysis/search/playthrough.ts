import type { ProgramNode } from "#schemas";
import { roll, seedState } from "#vm";
import type { Machine, Run, Tracer } from "#vm";
import type { Goal, Model, Route } from "../story/model.ts";
import { cutShort, widthOf } from "./effort.ts";
import { FIRST_GAME, Origins, routeFrom, type Origin } from "./origins.ts";

const NO_GOALS: Goal[] = [];
/** This many ops, or options that are looked through, are as much work as a choice. */
const STEPS_A_CHOICE = 32;

/** Returns a function that gives whole numbers from 0 up to, but not including, `count`. */
export function createDice(seed: number): (count: number) => number {
  const dice = { random: seedState(seed ^ 0x5bd1e995) };
  return (count) => roll(dice, count);
}

const lengths = new WeakMap<ProgramNode[], number>();

/** A story's nodes and choices, which is about the longest way through it without a loop. */
export function lengthOf({ nodes }: Pick<Model, "nodes">): number {
  const choicesIn = ({ code }: ProgramNode): number => code.filter(({ op }) => op === "choice").length;
  if (!lengths.has(nodes))
    lengths.set(
      nodes,
      nodes.reduce((sum, node) => sum + Math.max(1, choicesIn(node)), 0),
    );
  return lengths.get(nodes)!;
}

/** The most choices that a playthrough gets before it counts as one that does not finish. */
export function choiceLimit(story: Pick<Model, "nodes">): number {
  return Math.max(5000, lengthOf(story) * 10);
}

/** Notices when a traced run passes any of some goals. */
export class GoalWatch {
  private readonly byNode: (Goal[] | undefined)[] = [];
  private readonly passed = new Set<Goal>();

  constructor(goals: Iterable<Goal>) {
    for (const goal of goals) (this.byNode[goal.node] ??= []).push(goal);
  }

  readonly trace: Tracer = ({ node, pc }, first) => {
    for (const goal of this.byNode[node] ?? NO_GOALS) {
      if (goal.pc !== "end" && goal.pc >= first && goal.pc <= pc) this.passed.add(goal);
    }
  };

  /** The goals that were passed since the last call. */
  collect({ machine }: Run): Goal[] {
    const { passed, byNode } = this;
    if (machine.ending !== undefined)
      for (const goal of byNode[machine.node] ?? NO_GOALS) if (goal.pc === "end") passed.add(goal);
    if (passed.size === 0) return NO_GOALS;
    const goals = [...passed];
    passed.clear();
    return goals;
  }
}

/** Picks among `options`, from 0, after `made` choices. Undefined gives the playthrough up. */
export type Player = (run: Run, options: number, made: number) => number | undefined;

interface PlayOptions {
  trace?: Tracer;
  origin?: Origin;
  only?: Goal;
  /** Goes on from a choice of an earlier play with this origin and seed, after the choices that led there. */
  from?: { run: Run; choose: number[] };
}

/** Plays for goals, and keeps the shortest route found to each, whichever goal was being aimed at. */
export class RouteBook {
  readonly routes = new Map<Goal, Route>();
  readonly origins: Origins;
  /** The choices made so far, as a measure of work that is the same on every machine. */
  work = 0;
  /** The work at which all play stops. */
  readonly budget: number;
  private readonly model: Model;
  private readonly watch: GoalWatch;
  private steps = 0;

  constructor(model: Model, goals: Goal[], budget: number) {
    this.model = model;
    this.budget = budget;
    this.watch = new GoalWatch(goals);
    this.origins = new Origins(model);
  }

  get isSpent(): boolean {
    return this.work + this.steps / STEPS_A_CHOICE >= this.budget;
  }

  /** Counts an op, on the way to a stop. */
  step(machine: Machine): void {
    this.steps += 1 + widthOf(machine);
    if (this.isSpent) cutShort(machine);
  }

  /** Counts a stop. A long way to it, a wide choice or a large state is as much work as several choices. */
  charge({ memory }: Machine): void {
    this.work += 1 + Math.floor(this.steps / STEPS_A_CHOICE) + (memory.values.length >> 7);
    this.steps = 0;
  }

  /** Counts work that looks at each of so many things once. */
  chargeFor(things: number): void {
    this.work += Math.floor(things / STEPS_A_CHOICE);
  }

  /** Gives the start of New Game+, if play leads there. With `only`, routes to the other goals are not kept. */
  play(
    seed: number,
    player: Player,
    { trace, origin = FIRST_GAME, only, from }: PlayOptions = {},
  ): Origin | undefined {
    const run = from?.run.copy() ?? this.model.story.start({ seed, values: origin.values, canSave: false });
    run.machine.trace = (machine, first) => {
      this.step(machine);
      this.watch.trace(machine, first);
      trace?.(machine, first);
    };
    const choose = from?.choose ?? [];
    const limit = choiceLimit(this.model);
    for (;;) {
      const options = run.skipToChoice();
      this.charge(run.machine);
      for (const goal of this.watch.collect(run)) {
        if (goal === (only ?? goal)) this.keep(goal, origin, seed, choose);
      }
      const goesOn = options > 0 && choose.length < limit && !this.isSpent;
      const index = goesOn ? player(run, options, choose.length) : undefined;
      if (index === undefined) return this.origins.after(run, origin, seed, choose);
      choose.push(index + 1);
      run.choose(index);
    }
  }

  /** Plays a route from the start, the way that `play --choose` does. */
  follow({ choose, seed }: Route, only?: Goal): void {
    let made = 0;
    const player: Player = (_, options) => {
      const number = choose[made++];
      return number !== undefined && number <= options ? number - 1 : undefined;
    };
    let origin = this.play(seed, player);
    while (origin && made < choose.length) origin = this.play(choose[made++]!, player, { origin, only });
  }

  /** Fewer playthroughs count before fewer choices. */
  private keep(goal: Goal, origin: Origin, seed: number, choose: readonly number[]): void {
    const known = this.routes.get(goal);
    const games = origin.after.length - (known?.after?.length ?? 0);
    const length = choose.length + (origin.route ? origin.route.choose.length + 1 : 0);
    if (!known || (games || length - known.choose.length) < 0)
      this.routes.set(goal, routeFrom(origin, seed, choose));
  }
}
