import { foldName } from "#schemas";
import type { Playthrough, ProgramNode, PuzzleDraft, PuzzleOutcome, StageState, Value } from "#schemas";
import { personaOf } from "#vm";
import type { Run, Story, StoryEvent, StoryPlace } from "#vm";
import { ArtCatalogue } from "./art.ts";
import { extendBacklog, type BacklogLink } from "./backlog.ts";
import { noteEntryStages } from "./entry-stages.ts";
import { direct, speak, type Direction } from "./stage.ts";

/** What the game is waiting at. */
export type Prompt =
  | Exclude<StoryEvent, { type: "direction" }>
  | { type: "wait"; milliseconds: number; place: StoryPlace };

export type Input =
  | { type: "next" }
  /** From 0, among the options that can be taken, or among a puzzle's outcomes. After an ending it starts New Game+, and picks the seed. */
  | { type: "choose"; index: number }
  | { type: "answer"; text: string }
  /** `entries` are what the player made, so that another version of the story can judge it again. */
  | { type: "solve"; outcome: PuzzleOutcome; entries?: string[] }
  /** Changes variables from outside the story, and stays on the line. */
  | { type: "set"; values: Record<string, Value>; playthrough?: Playthrough };

/** An op where play stopped, in the version of its node that was being played. */
export interface Stop {
  node: ProgramNode | undefined;
  pc: number;
}

/** What was done at each earlier moment, newest first. */
export interface TrailLink {
  stop: Stop;
  input: Input;
  /** The id of the option that was taken. */
  option?: string;
  earlier: TrailLink | undefined;
}

/** One point of a playthrough. It never changes, so going back is keeping the earlier ones. */
export interface Moment {
  story: Story;
  /** For reading only. */
  run: Run;
  prompt: Prompt;
  stage: StageState;
  /** The directions since the moment before. */
  cues: readonly Direction[];
  /** Counts the moments since the game was started or loaded. */
  turn: number;
  /** Newest first, with the present line. */
  backlog: BacklogLink | undefined;
  trail: TrailLink | undefined;
  /** Work on the puzzle that the game is waiting at. */
  draft?: PuzzleDraft;
}

export type Before = Omit<Moment, "prompt" | "cues">;

export function nameOf({ story, run }: Pick<Moment, "story" | "run">, id: string): string {
  const character = story.character(id);
  return character ? personaOf(character, (name) => run.get(name)).name : id;
}

export function stopOf({ story, run }: Moment): Stop {
  return { node: story.program.nodes[run.machine.node], pc: run.machine.pc };
}

/** Plays stage directions from `first` on, up to the next thing that waits. It takes over the run. */
export function settle(before: Before, first: StoryEvent): Moment {
  const { story, run, turn, trail } = before;
  const cues: Direction[] = [];
  let { stage, backlog } = before;
  let event = first;
  noteEntryStages(run, stage);
  while (event.type === "direction" && event.name !== "wait") {
    stage = direct(stage, event);
    cues.push(event);
    event = run.next();
    noteEntryStages(run, stage);
  }

  if (event.type === "line") {
    const speaker = event.speaker && foldName(event.speaker);
    const character = speaker ? story.character(speaker) : undefined;
    if (speaker && character) {
      stage = speak(stage, speaker, event.expression, ArtCatalogue.of(story.program).hasSprites(character));
    }
    const name = speaker && nameOf(before, speaker);
    backlog = extendBacklog(backlog, { kind: "line", speaker, name, spans: event.spans }, turn);
  }
  const prompt: Prompt =
    event.type === "direction"
      ? { type: "wait", milliseconds: Number(event.args.milliseconds), place: event.place }
      : event;
  return withDraft({ story, run, prompt, stage, cues, turn, backlog, trail }, before.draft);
}

/** A draft belongs to one puzzle, and is dropped anywhere else. */
export function withDraft(moment: Moment, draft: PuzzleDraft | undefined): Moment {
  const { prompt } = moment;
  return draft && prompt.type === "puzzle" && prompt.puzzle.id === draft.puzzle
    ? { ...moment, draft }
    : moment;
}

/** The backlog without the line that is showing. */
export function backlogBefore({ prompt, backlog }: Moment): BacklogLink | undefined {
  return prompt.type === "line" ? backlog?.earlier : backlog;
}
