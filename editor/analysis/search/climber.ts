import type { Run, Tracer } from "#vm";
import type { Goal, Model } from "../story/model.ts";
import type { Approach } from "./approach.ts";
import { Decisions } from "./decisions.ts";
import { squash } from "./gaps.ts";
import type { Gap } from "./gaps.ts";
import { FIRST_GAME, type Origin } from "./origins.ts";
import { GoalWatch, createDice, lengthOf } from "./playthrough.ts";
import type { Player, RouteBook } from "./playthrough.ts";

/** Of a long list of options, only this many are tried at one choice. */
const LOOKS = 12;
/** Attempts without progress, after which the climb starts afresh. */
const PATIENCE = 600;
/** Choices without progress, per node or choice of the story, after which an attempt is going round in circles. */
const WANDERING = 4;
const CHOICES_A_CHECKPOINT = 8;

interface Progress {
  /** The fewest edges from the goal that it came, plus a fraction for how near it was to taking the next. */
  score: number;
  /** How many decisions had been made by then, and what stood in the way. */
  peak: number;
  obstacle: Gap;
}

interface Attempt extends Progress {
  origin: Origin;
  seed: number;
  decisions: Decisions;
  /** Let the next attempt skip the part that it would repeat. */
  checkpoints: { run: Run; progress: Progress }[];
}

/** How the next attempt differs from the best so far. */
interface Variation {
  /** As it stands at its last checkpoint, or empty. */
  attempt: Attempt;
  /** Gives the pick to repeat at a site, or -1. */
  plan: (site: number) => number;
  /** The decision to make at random, and whether to make it so at that site ever after. */
  changeAt: number;
  becomesHabit: boolean;
  /** How much a step toward the goal counts against what stands in the way. */
  haste: number;
}

function freshAttempt(origin: Origin, seed: number): Attempt {
  return {
    origin,
    seed,
    decisions: new Decisions(),
    checkpoints: [],
    score: Infinity,
    peak: 0,
    obstacle: () => 0,
  };
}

/** An attempt as it was at its last checkpoint before a decision. */
function rewound(attempt: Attempt, decision: number): Attempt {
  const checkpoints = attempt.checkpoints.slice(0, Math.floor(decision / CHOICES_A_CHECKPOINT));
  if (checkpoints.length === 0) return freshAttempt(attempt.origin, attempt.seed);
  const decisions = new Decisions(attempt.decisions, checkpoints.length * CHOICES_A_CHECKPOINT);
  return { ...attempt, ...checkpoints.at(-1)!.progress, decisions, checkpoints };
}

/** Searches for one goal by changing the playthrough that came nearest to it, a decision at a time. */
export class Climber {
  private readonly model: Model;
  private readonly goal: Goal;
  private readonly book: RouteBook;
  private readonly approach: Approach;
  private readonly probe: GoalWatch;
  private readonly dice: (count: number) => number;
  private best: Attempt | undefined;
  private failures = 0;

  constructor(model: Model, approach: Approach, book: RouteBook, goal: Goal) {
    this.model = model;
    this.goal = goal;
    this.book = book;
    this.approach = approach;
    this.probe = new GoalWatch([goal]);
    this.dice = createDice(goal.node);
  }

  /** Climbs until the goal is in the book, or this much work is done. */
  *climb(work: number): Generator<undefined> {
    const end = this.book.work + work;
    while (!this.book.routes.has(this.goal) && this.book.work < end && !this.book.isSpent) {
      const attempt = this.play(this.vary());
      const bestScore = this.best?.score ?? Infinity;
      this.failures = attempt.score < bestScore ? 0 : this.failures + 1;
      if (attempt.score <= bestScore || this.failures % PATIENCE === 0) this.best = attempt;
      yield;
    }
  }

  private vary(): Variation {
    const { best, dice } = this;
    const origin = this.pickOrigin();
    const haste = !best || dice(3) === 0 ? 0.01 : 0;
    if (!best || this.failures % PATIENCE === PATIENCE - 1 || dice(30) === 0) {
      const attempt = freshAttempt(origin, best ? 1 + dice(100_000) : 1);
      return { attempt, plan: () => -1, changeAt: -1, becomesHabit: false, haste };
    }
    const changeAt = this.pickChange(best);
    const seed = dice(20) === 0 ? 1 + dice(100_000) : best.seed;
    const isSameStart = origin === best.origin && seed === best.seed;
    const attempt = isSameStart ? rewound(best, changeAt) : freshAttempt(origin, seed);
    const plan = best.decisions.plan(attempt.decisions.length, dice(4) === 0 ? changeAt : undefined);
    return { attempt, plan, changeAt, becomesHabit: dice(4) === 0, haste };
  }

  /** The decisions just before the peak are tried most: they cost least, and nothing later undoes them. */
  private pickChange({ decisions, peak }: Attempt): number {
    const { dice } = this;
    if (dice(20) === 0) return dice(Math.max(1, decisions.length));
    const mostDoublings = dice(32 - Math.clz32(peak | 1));
    const reach = dice(6) === 0 ? peak : Math.min(peak, 4 << dice(1 + mostDoublings));
    return Math.max(0, peak - 1 - dice(Math.max(1, reach)));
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

  private play(variation: Variation): Attempt {
    const { attempt } = variation;
    const { origin, seed, decisions, checkpoints } = attempt;
    const run = checkpoints.at(-1)?.run;
    this.book.play(seed, this.playerFor(variation), {
      trace: this.scorerFor(attempt),
      origin,
      // Another goal may need no New Game+, and has a climber of its own to find that out.
      only: origin.route && this.goal,
      from: run && { run, choose: decisions.numbers.slice() },
    });
    return attempt;
  }

  private scorerFor(attempt: Attempt): Tracer {
    return ({ node, pc, memory }) => {
      const distance = this.approach.distances[node]!;
      if (distance >= attempt.score) return;
      const gate = this.approach.gateOf(node);
      const rest = pc < gate.pc ? 1 + squash(gate.pc - pc) : squash(gate.obstacle(memory));
      if (distance + rest / 2 >= attempt.score) return;
      attempt.score = distance + rest / 2;
      attempt.obstacle = gate.obstacle;
      attempt.peak = attempt.decisions.length;
    };
  }

  private playerFor({ attempt, plan, changeAt, becomesHabit, haste }: Variation): Player {
    const { decisions, checkpoints } = attempt;
    const wandering = 200 + lengthOf(this.model) * WANDERING;
    let spare = wandering;
    let habit: { site: number; picked: number } | undefined;
    return (run, options, made) => {
      const { node, pc, open } = run.machine;
      if (this.book.routes.has(this.goal) || decisions.length > attempt.peak + wandering) return undefined;
      // Where New Game+ has helped, a lost game is finished all the same, as the start of a further one.
      if (made > decisions.length || this.approach.isLost(run.machine))
        return attempt.origin.route && spare-- > 0 ? this.dice(options) : undefined;
      if (made === (checkpoints.length + 1) * CHOICES_A_CHECKPOINT) {
        const { score, peak, obstacle } = attempt;
        const copy = run.copy();
        copy.machine.trace = undefined;
        checkpoints.push({ run: copy, progress: { score, peak, obstacle } });
      }
      const site = pc * this.model.nodes.length + node;
      const planned = open.indexOf(plan(site));
      let index = habit?.site === site && open.includes(habit.picked) ? open.indexOf(habit.picked) : planned;
      if (made === changeAt) index = (planned + 1 + this.dice(Math.max(1, options - 1))) % options;
      if (index < 0) index = this.lookAhead(run, options, haste);
      decisions.add(site, open, index);
      if (becomesHabit && made === changeAt) habit = { site, picked: open[index]! };
      return index;
    };
  }

  private readonly traceLook: Tracer = (machine, first) => {
    this.book.step(machine);
    this.probe.trace(machine, first);
  };

  /** Tries options as far as the next choice, and picks the one that leaves least in the way. */
  private lookAhead(run: Run, options: number, haste: number): number {
    const first = this.dice(options);
    let best = { index: first, cost: Infinity };
    for (let step = 0; options > 1 && step < Math.min(options, LOOKS); step++) {
      const index = (first + step) % options;
      const copy = run.copy();
      copy.machine.trace = this.traceLook;
      copy.choose(index);
      copy.skipToChoice();
      this.book.charge(copy.machine);
      if (this.probe.collect(copy).length > 0) return index;
      const gap = this.best?.obstacle(copy.machine.memory) ?? 0;
      const cost = this.approach.isLost(copy.machine)
        ? 1000 + gap
        : gap + haste * squash(this.approach.distanceOf(copy.machine));
      if (cost < best.cost) best = { index, cost };
    }
    return best.index;
  }
}
