import { keepLatest } from "#compiler";
import { foldName, type Program } from "#schemas";
import type { StoryPlace } from "#vm";
import { finish } from "../finish.ts";
import { modelOf } from "../story/model.ts";
import type { Goal, Model, Route } from "../story/model.ts";
import type { Facts } from "./facts.ts";
import { findFindings } from "./findings.ts";
import type { Finding } from "./findings.ts";
import { titleOf } from "./reasons.ts";
import { Solver } from "./solver.ts";
import type { Verdict } from "./solver.ts";

/** `id` is the node's name as written. */
export type NodeVerdict = { id: string; title: string } & Verdict;

export interface RoutesReport {
  endings: NodeVerdict[];
  dates: NodeVerdict[];
  findings: Finding[];
  /** The share of the budget that is spent: 1 in the last report. */
  progress: number;
}

export interface RoutesOptions {
  /** The most choices to try in all. A costly one counts as several. */
  budget?: number;
  /** A report for an earlier version of the story. Its routes are tried first. */
  earlier?: RoutesReport;
}

export type Arrival = Verdict & { at: number };

export const ROUTES_BUDGET = 2_000_000;
const ARRIVAL_BUDGET = 400_000;

function goalOf({ nodes }: Model, node: number): Goal {
  return { node, pc: nodes[node]!.kind === "ending" ? "end" : 0 };
}

/**
 * Finds which endings and dates a player can reach. It gives a report after each round of search, and
 * pauses with none in between, so that a caller can stop. Each report is true; later ones leave less unknown.
 */
export function* analyseRoutes(
  program: Program,
  { budget = ROUTES_BUDGET, earlier }: RoutesOptions = {},
): Generator<RoutesReport | undefined> {
  const model = modelOf(program);
  const goals = model.nodes.flatMap(({ kind }, node) => (kind === "scene" ? [] : goalOf(model, node)));
  const solver = new Solver(model, goals, budget);
  const goalsById = new Map(goals.map((goal) => [model.nodes[goal.node]!.id, goal]));
  for (const verdict of [...(earlier?.endings ?? []), ...(earlier?.dates ?? [])]) {
    const goal = goalsById.get(foldName(verdict.id));
    if (verdict.verdict !== "reachable" || (goal && solver.hasRoute(goal, verdict))) continue;
    solver.suggest(verdict, verdict.after && goal);
    yield;
  }
  const verdicts = (kind: string): NodeVerdict[] =>
    goals.flatMap((goal) => {
      const node = model.nodes[goal.node]!;
      return node.kind === kind
        ? { id: node.name, title: titleOf(model, node), ...solver.verdict(goal) }
        : [];
    });

  yield* solver.glance();
  const findingsFrom = keepLatest((facts: Facts) => findFindings(model, facts, solver.reasons));
  for (let progress = 0; progress < 1;) {
    yield* solver.round();
    progress = solver.progress;
    yield {
      endings: verdicts("ending"),
      dates: verdicts("date"),
      findings: findingsFrom(solver.facts),
      progress,
    };
  }
}

export function findRoutes(program: Program, options?: RoutesOptions): RoutesReport {
  return [...analyseRoutes(program, options)].at(-1)!;
}

/**
 * Finds a real route to a node's line. The route ends at the last choice before it; `at` in the result is the
 * first op on or after that line, which play then comes to by itself.
 */
export function* searchRouteTo(
  program: Program,
  place: StoryPlace,
  hints: Route[] = [],
): Generator<undefined, Arrival> {
  const model = modelOf(program);
  const node = model.story.linked.nodeSlot(place.node);
  const code = model.nodes[node]?.code;
  if (!code) return { verdict: "impossible", reason: "there is no such scene", at: 0 };

  // An option's line means its choice, and of the ops of one line the last is the line itself.
  const holdsLine = code.findLastIndex((op) =>
    op.op === "choice"
      ? op.options.some(({ at }) => at === place.at)
      : op.op !== "goto" && op.at === place.at,
  );
  const pc = holdsLine >= 0 ? holdsLine : code.findIndex((op) => op.op !== "goto" && op.at >= place.at);
  const goal = { node, pc: Math.max(0, pc) };
  const solver = new Solver(model, [goal], ARRIVAL_BUDGET);
  // The first hint that gets there wins, even if another is shorter.
  for (const hint of hints) if (!solver.isDone) solver.suggest(hint);
  while (!solver.isDone) yield* solver.round();
  return { ...solver.verdict(goal), at: code[goal.pc]?.at ?? 0 };
}

export function findRouteTo(program: Program, place: StoryPlace, hints?: Route[]): Arrival {
  return finish(searchRouteTo(program, place, hints));
}
