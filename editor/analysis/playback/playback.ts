import { addMove } from "#game";
import { hasNewGamePlus, type Move, type PreviewStart } from "#schemas";
import { valuesAfter } from "#vm";
import type { Machine, Run, Story, StoryEvent } from "#vm";

/** A run that takes the moves of the preview, without a stage, and keeps a list of them. */
export class Playback {
  run: Run;
  readonly moves: Move[] = [];
  /** Counts the lines read and the other moves, including one that is under way. */
  turn = 0;
  event: StoryEvent;
  private readonly story: Story;

  constructor(story: Story, { seed, node }: PreviewStart, trace?: (machine: Machine, turn: number) => void) {
    this.story = story;
    this.run = story.start({ seed, node, canSave: false });
    this.run.machine.trace = trace && ((machine) => trace(machine, this.turn));
    this.event = this.pastDirections(this.run.next());
  }

  /** False, with nothing changed, if the move means nothing here. Reading is one line at a time. */
  act(move: Move): boolean {
    if (!this.give(move)) return false;
    addMove(this.moves, move);
    this.event = this.pastDirections(move.type === "set" ? this.run.current() : this.run.next());
    return true;
  }

  /** Goes past a line or a question. False at a choice, a puzzle or the end. */
  pass(): boolean {
    return this.act(this.event.type === "ask" ? { type: "answer", text: "" } : { type: "read", lines: 1 });
  }

  private fits(move: Move): boolean {
    const { type } = this.event;
    switch (move.type) {
      case "read":
        return type === "line";
      case "answer":
        return type === "ask";
      case "solve":
        return type === "puzzle";
      case "choose":
        if (type === "ending") return hasNewGamePlus(this.story.program);
        return (type === "choice" || type === "puzzle") && move.index < this.run.machine.open.length;
      case "set":
        return true;
    }
  }

  private give(move: Move): boolean {
    if (!this.fits(move)) return false;
    const { run } = this;
    this.turn++;
    if (move.type === "answer") run.answer(move.text);
    if (move.type === "solve") run.solve(move.outcome.sets, move.outcome.gains);
    if (move.type === "choose" && this.event.type === "ending") {
      this.run = this.story.start({ seed: move.index + 1, values: valuesAfter(run), canSave: false });
      this.run.machine.trace = run.machine.trace;
    } else if (move.type === "choose") run.choose(move.index);
    if (move.type === "set") for (const [name, value] of Object.entries(move.values)) run.set(name, value);
    return true;
  }

  private pastDirections(first: StoryEvent): StoryEvent {
    let event = first;
    while (event.type === "direction") event = this.run.next();
    return event;
  }
}

/** Each move of a list, with reading broken into single lines. */
export function* singleMoves(moves: readonly Move[]): Generator<Move> {
  for (const move of moves) {
    if (move.type !== "read") yield move;
    else for (let line = 0; line < move.lines; line++) yield { type: "read", lines: 1 };
  }
}
