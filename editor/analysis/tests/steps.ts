import { listWithOr } from "#language";
import { foldName } from "#schemas";
import type { Move, RouteStep, Value } from "#schemas";
import { plainText } from "#vm";
import type { StoryEvent } from "#vm";
import { hiddenOptions } from "../playback/hidden-options.ts";
import type { Playback } from "../playback/playback.ts";
import { checkExpectation, type TestContext } from "./expectation.ts";

const MOST_LISTED = 6;

function sameWords(a: string, b: string | number | undefined): boolean {
  const tidy = (text: string): string => foldName(text).replaceAll(/\s+/g, " ").trim();
  return b !== undefined && tidy(a) === tidy(String(b));
}

function listed(texts: string[]): string {
  const quoted = texts.slice(0, MOST_LISTED).map((text) => `"${text}"`);
  return listWithOr(texts.length > MOST_LISTED ? [...quoted, "others"] : quoted);
}

/** Plays the steps of a route file. Each method says how play left the path, if it did. */
export class StepPlayer {
  /** The ids of the options that were taken. */
  readonly taken = new Set<string>();
  private readonly context: TestContext;
  private readonly playback: Playback;
  /** Play is at the line that a step named, so an expectation is about this moment. */
  private isAtNamedLine = false;

  constructor(context: TestContext, playback: Playback) {
    this.context = context;
    this.playback = playback;
  }

  play(step: RouteStep): string | undefined {
    if (step.new_game_plus !== undefined) return this.playAgain(step.new_game_plus);
    const { choose, see, answer, set, expect } = step;
    const isOnlyPlace = [choose, see, answer, set, expect].every((part) => part === undefined);
    return (
      (isOnlyPlace ? this.stopIn(step) : undefined) ??
      (see === undefined ? undefined : this.see(step)) ??
      (answer === undefined ? undefined : this.answer(String(answer))) ??
      (choose === undefined ? undefined : this.choose(step)) ??
      (set && this.set(set)) ??
      (expect === undefined ? undefined : this.expect(expect))
    );
  }

  endAt(ending: string): string | undefined {
    const event = this.readOn();
    const isThere = event.type === "ending" && event.id === this.context.names.scene(ending);
    return isThere ? undefined : `Expected the ending "${ending}", but ${this.whereabouts()}.`;
  }

  private playAgain(seed: number): string | undefined {
    if (this.readOn().type !== "ending") return `Expected an ending, but ${this.whereabouts()}.`;
    return this.playback.act({ type: "choose", index: seed - 1 })
      ? undefined
      : "This story keeps no variable, so it has no New Game+.";
  }

  private readOn(isWanted?: (event: StoryEvent) => boolean): StoryEvent {
    const { playback } = this;
    while (!isWanted?.(playback.event) && playback.pass());
    this.isAtNamedLine = false;
    return playback.event;
  }

  private whereabouts(): string {
    const { event } = this.playback;
    const scene = `"${this.context.story.node(event.place.node)?.name ?? event.place.node}"`;
    if (event.type === "ending") return `play reached the ending ${scene}`;
    if (event.type === "error") return `play stopped in ${scene}: ${event.message.replace(/\.$/, "")}`;
    if (event.type === "puzzle") return `play came to the puzzle "${event.puzzle.title}" in ${scene}`;
    if (event.type !== "choice") return `the game ended in ${scene}`;
    return `play came to a choice in ${scene}, of ${listed(event.options.map(({ spans }) => plainText(spans)))}`;
  }

  private isIn({ in: scene }: RouteStep): boolean {
    return scene === undefined || this.context.names.scene(scene) === this.playback.event.place.node;
  }

  private stopIn(step: RouteStep): string | undefined {
    const { type } = this.readOn();
    const isThere = (type === "choice" || type === "puzzle") && this.isIn(step);
    return isThere
      ? undefined
      : `Expected a choice in "${step.in ?? "any scene"}", but ${this.whereabouts()}.`;
  }

  private see(step: RouteStep): string | undefined {
    const isLine = (event: StoryEvent): boolean =>
      (event.type === "line" || event.type === "ask") &&
      (event.id === String(step.id) || (this.isIn(step) && sameWords(plainText(event.spans), step.see)));
    this.isAtNamedLine = isLine(this.readOn(isLine));
    return this.isAtNamedLine ? undefined : `Expected to see "${step.see}", but ${this.whereabouts()}.`;
  }

  private answer(text: string): string | undefined {
    this.readOn(({ type }) => type === "ask");
    return this.playback.act({ type: "answer", text })
      ? undefined
      : `Expected a question, but ${this.whereabouts()}.`;
  }

  private choose(step: RouteStep): string | undefined {
    const event = this.readOn();
    const move = event.type === "puzzle" ? this.outcomeFor(step, event) : this.optionFor(step, event);
    if (move && this.playback.act(move)) return undefined;
    const hidden = this.pick(step, hiddenOptions(this.context.story, this.playback.run));
    if (hidden) return `"${hidden.text}" cannot be taken: ${hidden.reason}.`;
    return `Expected to choose "${step.choose}"${step.in ? ` in "${step.in}"` : ""}, but ${this.whereabouts()}.`;
  }

  /** The words count first, because they are what someone who edits the file changes. */
  private pick<Option extends { id: string; text: string }>(
    step: RouteStep,
    options: Option[],
  ): Option | undefined {
    const id = String(step.id ?? "");
    const byId = options.find((option) => option.id === id || option.id === this.context.names.scene(id));
    const byWords = this.isIn(step) ? options.filter(({ text }) => sameWords(text, step.choose)) : [];
    return byId && byWords.includes(byId) ? byId : (byWords[0] ?? byId);
  }

  private optionFor(step: RouteStep, event: StoryEvent): Move | undefined {
    const shown = event.type === "choice" ? event.options : [];
    const open = shown.flatMap(({ id, index, spans }) =>
      index === undefined ? [] : { id, index, text: plainText(spans) },
    );
    const option = this.pick(step, open);
    if (option) this.taken.add(option.id);
    return option && { type: "choose", index: option.index };
  }

  private outcomeFor(step: RouteStep, { puzzle }: StoryEvent & { type: "puzzle" }): Move | undefined {
    if (!this.isIn(step)) return undefined;
    if (step.result) {
      const sets = Object.entries(this.renamed(step.result)).map(([variable, value]) => ({
        variable,
        value,
      }));
      const gains = step.gains?.map((gain) => ({ ...gain, stat: this.context.names.stat(gain.stat) }));
      return { type: "solve", outcome: { label: String(step.choose), sets, gains } };
    }
    const index = puzzle.outcomes.findIndex(({ label }) => sameWords(label, step.choose));
    return index < 0 ? undefined : { type: "choose", index };
  }

  private renamed(values: Record<string, Value>): Record<string, Value> {
    return Object.fromEntries(
      Object.entries(values).map(([name, value]) => [this.context.names.variable(name), value]),
    );
  }

  private set(written: Record<string, Value>): string | undefined {
    const values = this.renamed(written);
    const unknown = Object.keys(values).find((name) => this.playback.run.get(name) === undefined);
    if (unknown !== undefined) return `No variable is called "${unknown}".`;
    this.playback.act({ type: "set", values });
    return undefined;
  }

  private expect(condition: string): string | undefined {
    if (!this.isAtNamedLine) this.readOn();
    return checkExpectation(this.context, condition, this.playback.run);
  }
}
