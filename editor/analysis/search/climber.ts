import type { Machine, Run, Tracer } from "#vm";
import type { Facts } from "../routes/facts.ts";
import type { Goal, Model } from "../story/model.ts";
import { squash } from "./gaps.ts";
import type { Gap, Gaps } from "./gaps.ts";
import { FIRST_GAME, type Origin } from "./origins.ts";
import { GoalWatch, createDice } from "./playthrough.ts";
import type { RouteBook } from "./playthrough.ts";

/** Of a long list of options, only this many are tried at one choice. */
const LOOKS = 12;
/** Attempts without progress, after which the climb starts afresh. */
const PATIENCE = 600;
/** Choices without progress, per node of the story, after which an attempt is going round in circles. */
const WANDERING = 4;

interface Decision {
  /** Stands for the choice's node and op. */
  site: number;
  /** An entry of `Machine.open`, which means the same whichever other options are shown. */
  picked: number;
}

interface Attempt {
  origin: Origin;
  seed: number;
  decisions: Decision[];
  /** The fewest edges from the goal that it came, plus a fraction for how near it was to taking the next. */
  score: number;
  /** How many decisions had been made by then, and what stood in the way. */
  peak: number;
  obstacle: Gap;
}

/** How the next attempt differs from the best so far. */
interface Variation {
  origin: Origin;
  seed: number;
  /** The decisions to repeat, by site, in order. */
  plan: Map<number, number[]>;
  /** The decision to make at random, and whether to make it so at that site ever after. */
  changeAt: number;
  becomesHabit: boolean;
  /** How much a step toward the goal counts against what stands in the way. */
  haste: number;
}

/** Searches for one goal by changing the playthrough that came nearest to it, a decision at a time. */
export class Climber {
  private readonly model: Model;
  private readonly goal: Goal;
  private readonly book: RouteBook;
  private readonly distances: Float64Array;
  private readonly obstacleIn: (node: number) => Gap;
  private readonly probe: GoalWatch;
  private readonly dice: (count: number) => number;
  private best: Attempt | undefined;
  private failures = 0;

  constructor(model: Model, facts: Facts, gaps: Gaps, book: RouteBook, goal: Goal) {
    this.model = model;
    this.goal = goal;
    this.book = book;
    this.probe = new GoalWatch([goal]);
    this.dice = createDice(goal.node);
    this.distances = model.graph.distancesTo([goal.node], (edge) => facts.canTake(edge));
    const obstacles = new Map([
      [goal.node, gaps.ofOp(goal.node, goal.pc === "end" ? model.nodes[goal.node]!.code.length : goal.pc)],
    ]);
    this.obstacleIn = (node) => {
      if (!obstacles.has(node)) {
        const nearer = model.graph.outgoing[node]!.filter(
          (edge) => facts.canTake(edge) && this.distances[edge.to]! < this.distances[node]!,
        );
        const ways = nearer.slice(0, LOOKS).map((edge) => gaps.ofEdge(edge));
        obstacles.set(node, (memory) => Math.min(...ways.map((way) => way(memory))));
      }
      return obstacles.get(node)!;
    };
  }

  /** Climbs until the goal is in the book, or this much work is done. */
  *climb(work: number): Generator<undefined> {
    const end = this.book.work + work;
    while (!this.book.routes.has(this.goal) && this.book.work < end) {
      const attempt = this.attempt(this.vary());
      const bestScore = this.best?.score ?? Infinity;
      this.failures = attempt.score < bestScore ? 0 : this.failures + 1;
      if (attempt.score <= bestScore || this.failures % PATIENCE === 0) this.best = attempt;
      yield;
    }
  }

  private vary(): Variation {
    const { best, dice } = this;
    const variation = {
      origin: this.pickOrigin(),
      seed: 1,
      plan: new Map<number, number[]>(),
      changeAt: -1,
      becomesHabit: false,
      haste: dice(3) === 0 ? 0.01 : 0,
    };
    if (!best) return { ...variation, haste: 0.01 };
    if (this.failures % PATIENCE === PATIENCE - 1 || dice(12) === 0)
      return { ...variation, seed: 1 + dice(100_000) };

    const changeAt = dice(Math.max(1, dice(4) === 0 ? best.decisions.length : best.peak));
    const kept = dice(4) === 0 ? best.decisions.slice(0, changeAt) : best.decisions;
    for (const { site, picked } of kept.toReversed()) {
      if (!variation.plan.has(site)) variation.plan.set(site, []);
      variation.plan.get(site)!.push(picked);
    }
    return {
      ...variation,
      seed: dice(10) === 0 ? 1 + dice(100_000) : best.seed,
      changeAt,
      becomesHabit: dice(4) === 0,
    };
  }

  /** Keeps to the best attempt's start, unless New Game+ has one that leaves less in the way. */
  private pickOrigin(): Origin {
    const { best, dice } = this;
    const { later } = this.book.origins;
    if (!best || later.length === 0) return best?.origin ?? FIRST_GAME;
    const gapAt = ({ values }: Origin): number =>
      best.obstacle(this.model.story.start({ values, canSave: false }).machine.memory);
    const other = later[dice(2) === 0 ? later.length - 1 : dice(later.length)]!;
    return gapAt(other) < gapAt(best.origin) ? other : best.origin;
  }

  private attempt({ origin, seed, plan, changeAt, becomesHabit, haste }: Variation): Attempt {
    const attempt: Attempt = { origin, seed, decisions: [], score: Infinity, peak: 0, obstacle: () => 0 };
    const trace: Tracer = ({ node, memory }) => {
      const distance = this.distances[node]!;
      if (distance >= attempt.score) return;
      const obstacle = this.obstacleIn(node);
      const score = distance + squash(obstacle(memory));
      if (score < attempt.score) Object.assign(attempt, { score, obstacle, peak: attempt.decisions.length });
    };
    const wandering = 200 + this.model.nodes.length * WANDERING;
    let spare = wandering;
    let habit: Decision | undefined;
    const player = (run: Run, options: number): number | undefined => {
      const { node, pc, open } = run.machine;
      const { decisions } = attempt;
      if (this.book.routes.has(this.goal) || decisions.length > attempt.peak + wandering) return undefined;
      // Where New Game+ has helped, a lost game is finished all the same, as the start of a further one.
      if (this.isLost(run.machine)) return origin.route && spare-- > 0 ? this.dice(options) : undefined;
      const site = pc * this.model.nodes.length + node;
      const planned = open.indexOf(plan.get(site)?.pop() ?? -1);
      let index = habit?.site === site && open.includes(habit.picked) ? open.indexOf(habit.picked) : planned;
      if (decisions.length === changeAt)
        index = (planned + 1 + this.dice(Math.max(1, options - 1))) % options;
      if (index < 0) index = this.lookAhead(run, options, haste);
      decisions.push({ site, picked: open[index]! });
      if (becomesHabit && decisions.length === changeAt + 1) habit = decisions.at(-1);
      return index;
    };
    // Another goal may need no New Game+, and has a climber of its own to find that out.
    this.book.play(seed, player, { trace, origin, only: origin.route && this.goal });
    return attempt;
  }

  /** The edges left to the goal, from here or from a call that is under way. */
  private distanceOf({ node, caller }: Machine): number {
    let distance = this.distances[node]!;
    for (let frame = caller; frame; frame = frame.caller)
      distance = Math.min(distance, this.distances[frame.node]!);
    return distance;
  }

  private isLost(machine: Machine): boolean {
    return machine.phase === "over" || this.distanceOf(machine) === Infinity;
  }

  /** Tries options as far as the next choice, and picks the one that leaves least in the way. */
  private lookAhead(run: Run, options: number, haste: number): number {
    const first = this.dice(options);
    let best = { index: first, cost: Infinity };
    for (let step = 0; options > 1 && step < Math.min(options, LOOKS); step++) {
      const index = (first + step) % options;
      const copy = run.copy();
      copy.machine.trace = this.probe.trace;
      copy.choose(index);
      copy.skipToChoice();
      this.book.charge(copy.machine);
      if (this.probe.collect(copy).length > 0) return index;
      const gap = this.best?.obstacle(copy.machine.memory) ?? 0;
      const cost = this.isLost(copy.machine)
        ? 1000 + gap
        : gap + haste * squash(this.distanceOf(copy.machine));
      if (cost < best.cost) best = { index, cost };
    }
    return best.index;
  }
}
