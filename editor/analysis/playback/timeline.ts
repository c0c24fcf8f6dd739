import type { Move, PreviewStart, Value } from "#schemas";
import { plainText } from "#vm";
import type { Machine, Story, StoryEvent, StoryPlace } from "#vm";
import { titleOf } from "../routes/reasons.ts";
import { hiddenOptions, type HiddenOption } from "./hidden-options.ts";
import { Playback, singleMoves } from "./playback.ts";

export interface TimelineEntry {
  kind: "scene" | "choice" | "change";
  text: string;
  place: StoryPlace;
  /** How many turns lead back to it. */
  turn: number;
  /** For a change. */
  variable?: string;
  byHand?: boolean;
}

export interface Timeline {
  entries: TimelineEntry[];
  /** The ids of the nodes that play went through, a caller again after each call. */
  path: string[];
  hidden: HiddenOption[];
}

/** What a player would say that they did. */
export function describeMove(event: StoryEvent, move: Move): { text: string; place: StoryPlace } | undefined {
  const { place } = event;
  if (move.type === "answer" && move.text !== "") return { text: move.text, place };
  if (move.type === "solve") return { text: move.outcome.label, place };
  if (move.type !== "choose") return undefined;
  const outcome = event.type === "puzzle" ? event.puzzle.outcomes[move.index] : undefined;
  const option =
    event.type === "choice" ? event.options.find(({ index }) => index === move.index) : undefined;
  return option
    ? { text: plainText(option.spans), place: option.place }
    : outcome && { text: outcome.label, place };
}

/** Notes the scenes that a run enters and the values that change, each with the line that did it. */
class Diary {
  readonly entries: TimelineEntry[] = [];
  readonly path: string[] = [];
  /** What ran last, and so is the cause of any change since. */
  cause: Pick<TimelineEntry, "place" | "byHand"> | undefined;
  private readonly story: Story;
  private readonly values: Value[];
  private readonly visits = new Map<number, number>();

  constructor(story: Story) {
    this.story = story;
    this.values = story.program.variables.map(({ start }) => start);
  }

  trace({ node: slot, pc, memory }: Machine, turn: number): void {
    this.noteChanges(memory.values, turn);
    const node = this.story.program.nodes[slot]!;
    if (this.visits.get(slot) !== memory.visits.get(slot))
      this.entries.push({
        kind: "scene",
        text: titleOf({ story: this.story }, node),
        place: { node: node.id, at: 0 },
        turn,
      });
    this.visits.set(slot, memory.visits.get(slot));
    if (this.path.at(-1) !== node.id) this.path.push(node.id);
    const op = node.code[pc];
    this.cause = op?.op === "set" ? { place: { node: node.id, at: op.at } } : undefined;
  }

  noteChanges(values: readonly Value[], turn: number): void {
    const { cause } = this;
    if (!cause) return;
    for (const [slot, value] of values.entries()) {
      if (value === this.values[slot]) continue;
      const variable = this.story.program.variables[slot]!.name;
      const text = `${variable}: ${String(this.values[slot])} → ${String(value)}`;
      this.entries.push({ kind: "change", text, variable, turn, ...cause });
      this.values[slot] = value;
    }
  }
}

/** Replays what was done in the preview. Undefined if that does not lead to `start.to` in this story. */
export function timelineOf(story: Story, start: PreviewStart): Timeline | undefined {
  const diary = new Diary(story);
  const playback = new Playback(story, start, (machine, turn) => diary.trace(machine, turn));
  for (const move of singleMoves(start.moves ?? [])) {
    const { event, turn, run } = playback;
    const made = describeMove(event, move);
    if (made) diary.entries.push({ kind: "choice", ...made, turn });
    if (move.type !== "read") diary.cause = { place: event.place, byHand: move.type === "set" };
    if (!playback.act(move)) return undefined;
    diary.noteChanges(run.machine.memory.values, playback.turn);
  }
  const { node, at } = playback.event.place;
  if (start.to && (start.to.node !== node || start.to.at !== at)) return undefined;
  return { entries: diary.entries, path: diary.path, hidden: hiddenOptions(story, playback.run) };
}
