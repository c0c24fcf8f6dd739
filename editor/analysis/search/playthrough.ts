import type { ProgramNode } from "#schemas";
import { roll, seedState } from "#vm";
import type { Machine, Run, Tracer } from "#vm";
import type { Goal, Model, Route } from "../story/model.ts";
import { FIRST_GAME, Origins, routeFrom, type Origin } from "./origins.ts";

const NO_GOALS: Goal[] = [];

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
  private passed: Goal[] = NO_GOALS;

  constructor(goals: Iterable<Goal>) {
    for (const goal of goals) (this.byNode[goal.node] ??= []).push(goal);
  }

  readonly trace: Tracer = ({ node, pc }, first) => {
    for (const goal of this.byNode[node] ?? NO_GOALS) {
      if (goal.pc !== "end" && goal.pc >= first && goal.pc <= pc && !this.passed.includes(goal))
        this.passed = [...this.passed, goal];
    }
  };

  /** The goals that were passed since the last call. */
  collect({ machine }: Run): Goal[] {
    let { passed } = this;
    this.passed = NO_GOALS;
    if (machine.ending !== undefined)
      passed = [...passed, ...(this.byNode[machine.node] ?? NO_GOALS).filter(({ pc }) => pc === "end")];
    return passed;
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
  private readonly model: Model;
  private readonly watch: GoalWatch;

  constructor(model: Model, goals: Goal[]) {
    this.model = model;
    this.watch = new GoalWatch(goals);
    this.origins = new Origins(model);
  }

  /** Counts the way to a stop. A long way, a wide choice or a large state is as much work as several choices. */
  charge({ stepsSinceChoice, node, pc, memory }: Machine): void {
    const op = this.model.nodes[node]?.code[pc];
    const width = op?.op === "choice" ? op.options.length : 0;
    const pool = op?.op === "offer" ? this.model.story.linked.pool(op.pool).length : 0;
    this.work += 1 + ((stepsSinceChoice + width + pool) >> 5) + (memory.values.length >> 7);
  }

  /** Gives the start of New Game+, if play leads there. With `only`, routes to the other goals are not kept. */
  play(
    seed: number,
    player: Player,
    { trace, origin = FIRST_GAME, only, from }: PlayOptions = {},
  ): Origin | undefined {
    const run = from?.run.copy() ?? this.model.story.start({ seed, values: origin.values, canSave: false });
    run.machine.trace = (machine, first) => {
      this.watch.trace(machine, first);
      trace?.(machine, first);
    };
    const choose = from?.choose ?? [];
    const limit = choiceLimit(this.model);
    for (;;) {
      const options = run.skipToChoice();
      this.charge(run.machine);
      for (const goal of this.watch.collect(run)) {
        if (goal === (only ?? goal)) this.keep(goal, routeFrom(origin, seed, choose));
      }
      const index = options > 0 && choose.length < limit ? player(run, options, choose.length) : undefined;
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
  private keep(goal: Goal, route: Route): void {
    const known = this.routes.get(goal);
    const games = (route.after?.length ?? 0) - (known?.after?.length ?? 0);
    if (!known || (games || route.choose.length - known.choose.length) < 0) this.routes.set(goal, route);
  }
}
