import { hasNewGamePlus } from "#schemas";
import { valuesAfter } from "#vm";
import type { Run, Values } from "#vm";
import type { Model, Route } from "../story/model.ts";
import { tellingVariables } from "./state-key.ts";

const MOST_ORIGINS = 2000;
export const LONGEST_CHAIN = 50;

/** How a playthrough starts: as a player's first, or as New Game+ after a route. */
export interface Origin {
  values: Values;
  route?: Route;
  /** The endings of the earlier playthroughs, by name as written. */
  after: string[];
}

export const FIRST_GAME: Origin = { values: [], after: [] };

/** The route through an origin's playthroughs and one more. After an ending, a number is the seed of New Game+. */
export function routeFrom({ route, after }: Origin, seed: number, choose: readonly number[]): Route {
  if (!route) return { choose: [...choose], seed };
  return { choose: [...route.choose, seed, ...choose], seed: route.seed, after };
}

/** The starts that finished playthroughs lead to, one for each difference that a condition can tell. */
export class Origins {
  readonly later: Origin[] = [];
  private readonly model: Model;
  private readonly telling: Set<string>;
  private readonly keys = new Set<string>();

  constructor(model: Model) {
    const { variables } = model.story.program;
    const telling = tellingVariables(model);
    this.model = model;
    this.telling = new Set(variables.flatMap(({ name, keep }) => (keep && telling.has(name) ? name : [])));
  }

  /** Notes where a run leads, if it reached an ending and the story has New Game+. */
  after(run: Run, origin: Origin, seed: number, choose: readonly number[]): Origin | undefined {
    const { story } = this.model;
    if (run.ending === undefined || !hasNewGamePlus(story.program)) return undefined;
    const next = {
      values: valuesAfter(run),
      route: routeFrom(origin, seed, choose),
      after: [...origin.after, story.node(run.ending)!.name],
    };
    const key = JSON.stringify(next.values.filter(([name]) => this.telling.has(name)));
    const hasRoom = this.later.length < MOST_ORIGINS && next.after.length <= LONGEST_CHAIN;
    if (hasRoom && this.telling.size > 0 && !this.keys.has(key)) {
      this.keys.add(key);
      this.later.push(next);
    }
    return next;
  }
}
