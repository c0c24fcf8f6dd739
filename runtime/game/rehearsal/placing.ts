import type { PreviewStart } from "#schemas";
import { MAX_STEPS } from "#vm";
import type { Story, StoryPlace } from "#vm";
import { Game } from "../game.ts";
import { stopOf, type Moment, type Stop } from "../moment.ts";
import { inputsAt, momentAfter, pastWaits } from "../moves.ts";
import { isOver } from "../reading.ts";
import { resumeSave, saveDataOf } from "../save-file.ts";
import { makeMoves, movesOf } from "./moves-made.ts";
import { idsOf, relocate, stopsIn } from "./relocate.ts";
import { readTo, trailOf } from "./route.ts";

/** How many moments the search for a line looks at, once there is more than one way to go. */
const SEARCH_LIMIT = 3000;

/** Puts a moment's variables and stage at a stop, without playing there. */
export function transplant(from: Moment, story: Story, stop: Stop): Moment | undefined {
  const save = saveDataOf(from, 0);
  const frame = save.run.frames.at(-1);
  if (!frame || !stop.node) return undefined;
  frame.node = stop.node.id;
  frame.at = idsOf(stop.node.code[stop.pc]).map((id) => ({ id }));
  save.run.finished = undefined;
  const resumed = resumeSave(story, save);
  // If the calls that led here are gone, the line matters more than they do.
  const alone = { ...save, run: { ...save.run, frames: [frame] }, entryStages: save.entryStages.slice(-1) };
  const moment = (resumed?.exact ? resumed : resumeSave(story, alone))?.moment;
  return moment && { ...moment, trail: from.trail };
}

/** The choice that has an option on a line, else the first stop from that line on, else the node's last. */
function stopAt(story: Story, { node: id, at }: StoryPlace): Stop | undefined {
  const node = story.node(id);
  if (!node) return undefined;
  const stops = stopsIn(node).toSorted((a, b) => node.code[a]!.at - node.code[b]!.at);
  const holding = stops.find((pc) => {
    const op = node.code[pc]!;
    return op.op === "choice" && op.options.some((option) => option.at === at);
  });
  const pc = holding ?? stops.find((candidate) => node.code[candidate]!.at >= at) ?? stops.at(-1);
  return pc === undefined ? undefined : { node, pc };
}

/** The nearest moment at a stop, trying each option on the way. */
function search(from: Moment, stop: Stop): Moment | undefined {
  const queue = [from];
  for (let index = 0, branched = 0; index < queue.length && branched < SEARCH_LIMIT; index++) {
    const moment = queue[index]!;
    if (index < queue.length - 1 || moment.prompt.type === "choice" || moment.prompt.type === "puzzle")
      branched++;
    const { node, pc } = stopOf(moment);
    if (node === stop.node && pc === stop.pc && !isOver(moment)) return moment;
    queue.push(...inputsAt(moment).flatMap((input) => momentAfter(moment, input) ?? []));
  }
  return undefined;
}

/** Starts a game where the preview is asked to. `forced` means that no choices led to the line. */
export function startAt(
  story: Story,
  { seed, node, moves = [], choose = [], to }: PreviewStart,
): { game: Game; forced: boolean } {
  const game = Game.start(story, { seed, node });
  makeMoves(game, moves);
  for (const number of choose) {
    readTo(game, undefined, 0, MAX_STEPS);
    game.act({ type: "choose", index: number - 1 });
  }
  const stop = to && stopAt(story, to);
  if (!stop) return { game, forced: false };

  const found = search(game.moment, stop);
  if (found) {
    for (const { input } of trailOf(found).slice(trailOf(game.moment).length)) game.act(input);
    return { game, forced: false };
  }
  const begin = (version: Story): Moment | undefined => {
    const now = relocate(stop, version);
    const opening = now?.node && Game.start(version, { seed, node: now.node.id }).moment;
    const moment = opening && transplant(opening, version, now);
    return moment && { ...moment, backlog: moment.backlog && { ...moment.backlog, earlier: undefined } };
  };
  const first = begin(story);
  return first ? { game: new Game({ begin }, first), forced: true } : { game, forced: false };
}

/** The start that leads to a game's present line. */
export function startOf(game: Game): PreviewStart {
  const { origin, moment } = game;
  const { place } = pastWaits(moment).prompt;
  if (!origin.options) return { node: place.node, to: place };
  const { seed, node } = origin.options;
  const trail = trailOf(moment);
  // A typed answer, a value set by hand and a puzzle that was really played have no option number.
  if (trail.some(({ input }) => input.type !== "next" && input.type !== "choose"))
    return { seed, node, moves: movesOf(game), to: place };
  const choose = trail.flatMap(({ input }) => (input.type === "choose" ? [input.index + 1] : []));
  return { seed, node, choose, to: place };
}
