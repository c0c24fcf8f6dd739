import type { PuzzleOutcome } from "#schemas";
import type { Story, StoryEvent } from "#vm";
import { Game, type Origin } from "../game.ts";
import { stopOf, type Input, type Moment, type Stop, type TrailLink } from "../moment.ts";
import { passingInput, pastWaits } from "../moves.ts";
import { isOver } from "../reading.ts";
import { relocate, relocateOption } from "./relocate.ts";

/** Reading on to a stop, and doing something there. */
interface Leg {
  /** Without one, it is whatever follows the leg before: the end of the game, until more is written. */
  stop: Stop | undefined;
  /** How many times play passes that stop first. */
  passes: number;
  /** How many lines it took. */
  length: number;
  input?: Input;
  option?: string;
}

/** Judges what a player made in a puzzle. Undefined if it no longer answers that puzzle. */
export type PuzzleJudge = (
  event: Extract<StoryEvent, { type: "puzzle" }>,
  entries: string[],
) => PuzzleOutcome | undefined;

/** The decisions that led to a moment, and last the moment itself. */
export type Route = Leg[];

/** How many more lines than before a leg may take. It keeps a loop of lines from being followed for ever. */
const SLACK = 2000;

function sameStop(a: Stop, b: Stop | undefined): boolean {
  return a.node?.id === b?.node?.id && a.pc === b?.pc;
}

export function trailOf(moment: Moment): TrailLink[] {
  const links: TrailLink[] = [];
  for (let link = moment.trail; link; link = link.earlier) links.push(link);
  return links.reverse();
}

export function routeOf(present: Moment): Route {
  const moment = pastWaits(present);
  const route: Route = [];
  let read: Stop[] = [];
  const close = (stop: Stop | undefined, link?: TrailLink): void => {
    const passes = read.filter((passed) => sameStop(passed, stop)).length;
    route.push({ stop, passes, length: read.length, input: link?.input, option: link?.option });
    read = [];
  };
  for (const link of trailOf(moment)) {
    const endsGame = link === moment.trail && isOver(moment);
    if (link.input.type === "next" && !endsGame) read.push(link.stop);
    else close(link.stop, link);
  }
  close(isOver(moment) ? undefined : stopOf(moment));
  return route;
}

/** Reads on to a stop, or without one to the end. False if something else stops play first. */
export function readTo(game: Game, stop: Stop | undefined, passes = 0, limit = SLACK): boolean {
  let left = passes;
  for (let count = 0; count <= limit; count++) {
    if (isOver(game.moment)) return stop === undefined;
    if (sameStop(stopOf(game.moment), stop) && left-- === 0) return true;
    const input = passingInput(game.moment);
    if (!input) return false;
    game.act(input);
  }
  return false;
}

function inputFor({ stop, input, option }: Leg, moment: Moment, judge?: PuzzleJudge): Input | undefined {
  if (input?.type === "solve" && input.entries && moment.prompt.type === "puzzle")
    return { ...input, outcome: judge?.(moment.prompt, input.entries) ?? input.outcome };
  if (option === undefined || !stop || moment.prompt.type !== "choice") return input;
  const id = relocateOption(stop, stopOf(moment), option);
  const index = moment.prompt.options.find((shown) => shown.id === id)?.index;
  return index === undefined ? undefined : { type: "choose", index };
}

/** Plays a route silently in another version of the story. `nearby` means that its last line is gone. */
export function replay(
  origin: Origin,
  route: Route,
  story: Story,
  judge?: PuzzleJudge,
): { game: Game; nearby: boolean } | undefined {
  const first = origin.begin(story);
  if (!first) return undefined;
  const game = new Game(origin, first);
  for (const leg of route) {
    if (!leg.stop) return { game, nearby: false };
    const stop = relocate(leg.stop, story);
    const isLast = leg === route.at(-1);
    // A choice or a question that has been deleted needs no answer.
    if ((!stop || stop.gone) && !isLast && leg.input?.type !== "set") {
      if (leg === route.at(-2) && !route.at(-1)?.stop) readTo(game, undefined);
      continue;
    }
    if (!stop || !readTo(game, stop, leg.passes, leg.length + SLACK)) return undefined;
    if (isLast) return { game, nearby: stop.gone === true };
    const input = inputFor(leg, game.moment, judge);
    if (!input || !game.act(input)) return undefined;
  }
  return undefined;
}
