import { Document, visit } from "yaml";
import { ROUTE_FORMAT } from "#schemas";
import type { Move, PreviewStart, RouteFile, RouteStep } from "#schemas";
import { plainText } from "#vm";
import type { Story, StoryEvent } from "#vm";
import { Playback, singleMoves } from "../playback/playback.ts";
import { describeMove } from "../playback/timeline.ts";

function stepOf(story: Story, event: StoryEvent, move: Move): RouteStep | undefined {
  if (move.type === "set") return { set: move.values };
  if (move.type === "choose" && event.type === "ending") return { new_game_plus: move.index + 1 };
  const text = describeMove(event, move)?.text;
  if (text === undefined) return undefined;
  const scene = story.node(event.place.node)!.name;
  if (move.type === "answer") return { in: scene, answer: text };
  if (move.type === "solve") {
    const result = Object.fromEntries(move.outcome.sets.map(({ variable, value }) => [variable, value]));
    return { in: scene, choose: text, result, gains: move.outcome.gains };
  }
  const options = event.type === "choice" && move.type === "choose" ? event.options : [];
  return {
    in: scene,
    choose: text,
    id: options.find(({ index }) => "index" in move && index === move.index)?.id,
  };
}

/** The step that reads on to the present line or choice. */
function arrival(story: Story, event: StoryEvent): RouteStep[] {
  const scene = story.node(event.place.node)?.name;
  if (event.type === "line" || event.type === "ask")
    return [{ in: scene, see: plainText(event.spans), id: event.id }];
  return event.type === "choice" || event.type === "puzzle" ? [{ in: scene }] : [];
}

/** Each step is one line, so that a route reads as a list and changes in git by the step. */
function format(route: RouteFile): string {
  const document = new Document(route);
  visit(document, {
    Map(_, map, path) {
      map.flow = path.length > 1 && !map.has("expect");
    },
  });
  return document.toString({ lineWidth: 0 });
}

/**
 * The text of a route file that does what was done in the preview, and then expects some conditions. With
 * `choose`, it takes those options and reads on to the next choice or the end.
 */
export function recordRoute(story: Story, start: PreviewStart, expectations: readonly string[] = []): string {
  const playback = new Playback(story, start);
  const steps: RouteStep[] = [];
  function make(move: Move): void {
    const { event } = playback;
    // A value that is changed by hand has to be changed at the same line.
    if (move.type === "set" && playback.moves.at(-1)?.type !== "set") steps.push(...arrival(story, event));
    const step =
      move.type === "answer"
        ? { answer: move.text, ...stepOf(story, event, move) }
        : stepOf(story, event, move);
    if (!playback.act(move)) throw new Error("The story has changed, and this route no longer plays.");
    if (step) steps.push(step);
  }
  for (const move of singleMoves(start.moves ?? [])) make(move);
  for (const number of start.choose ?? []) {
    while (playback.pass());
    make({ type: "choose", index: number - 1 });
  }
  if (start.choose) while (playback.pass());

  const { event } = playback;
  steps.push(...arrival(story, event), ...expectations.map((expect) => ({ expect })));
  const ending = event.type === "ending" ? event.name : undefined;
  return format({ format: ROUTE_FORMAT, seed: start.seed ?? 1, start: start.node, steps, ending });
}
