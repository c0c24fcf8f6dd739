import { additionsOf, foldName } from "#schemas";
import type { Expr, PuzzleOutcome, Text, Value } from "#schemas";
import { describe } from "./describe.ts";
import { linkExpr, peek } from "./evaluate.ts";
import type { Span, StoryEvent, StoryPlace } from "./events.ts";
import { Halt } from "./halt.ts";
import type { Step } from "./link.ts";
import type { LinkedProgram } from "./linked-program.ts";
import { copyMachine, createMachine, placeOf } from "./machine.ts";
import type { Machine } from "./machine.ts";
import { fitValue } from "./memory.ts";
import type { Memory } from "./memory.ts";
import { advance, assign, call, enter } from "./step.ts";
import { renderText } from "./text.ts";

/** One playthrough. A mistake in the story never throws: it ends the run with an "error" event. */
export class Run {
  readonly machine: Machine;

  constructor(machine: Machine) {
    this.machine = machine;
  }

  static begin(linked: LinkedProgram, memory: Memory, node: string, canSave: boolean): Run {
    const run = new Run(createMachine(linked, memory, canSave));
    const slot = linked.nodeSlot(node);
    if (slot >= 0) enter(run.machine, slot);
    else run.stop(new Halt("unknown-scene", `No scene is called "${node}", so the story cannot start.`));
    return run;
  }

  /** Goes on to the next event. At a choice, a puzzle or the end it gives that same event again. */
  next(): StoryEvent {
    this.leaveShown();
    return this.current();
  }

  /** The event that the run stands at, worked out afresh from the variables as they are now. */
  current(): StoryEvent {
    const { machine } = this;
    if (machine.phase !== "ready") machine.memory.random = machine.randomBefore;
    if (machine.phase === "shown" || machine.phase === "choosing") machine.phase = "ready";
    try {
      advance(machine, false);
      return describe(machine);
    } catch (error) {
      this.stop(error);
      return describe(machine);
    }
  }

  /**
   * Goes on to the next choice or puzzle without building text, and returns how many options it has: 0 when
   * the game is over. The dice fall as they do with `next`.
   */
  skipToChoice(): number {
    const { machine } = this;
    try {
      while (machine.phase !== "choosing" && machine.phase !== "over") {
        this.leaveShown();
        advance(machine, true);
        if (this.needsText()) describe(machine);
      }
    } catch (error) {
      this.stop(error);
    }
    return machine.phase === "choosing" ? machine.open.length : 0;
  }

  /** Takes an option or a puzzle's outcome, counted from 0 among those that can be chosen. */
  choose(index: number): void {
    const { machine } = this;
    const picked = machine.phase === "choosing" ? machine.open[index] : undefined;
    if (picked === undefined) throw new RangeError(`There is no option ${index} to choose.`);
    const { source, options } = this.step()!;
    if (source.op === "puzzle") {
      const { linked } = machine;
      if (linked.rules.takeOutcome) return linked.rules.takeOutcome(this, source, picked);
      const { sets, gains } = linked.puzzle(source.puzzle)!.outcomes[picked]!;
      return this.solve(sets, gains);
    }

    machine.phase = "ready";
    machine.stepsSinceChoice = 0;
    if (source.op === "choice") {
      const option = options[picked]!;
      if (option.onceSlot >= 0) machine.memory.used.set(option.onceSlot, 1);
      machine.pc = option.source.to;
      return;
    }
    try {
      call(machine, picked);
    } catch (error) {
      this.stop(error);
    }
  }

  /** Finishes the pending puzzle with a result that was really played. */
  solve(sets: PuzzleOutcome["sets"], gains?: PuzzleOutcome["gains"]): void {
    const { machine } = this;
    const op = this.step()?.source;
    if (machine.phase !== "choosing" || op?.op !== "puzzle") throw new RangeError("No puzzle is pending.");
    const { linked } = machine;
    for (const { variable, value } of sets) assign(machine, linked.variableSlot(variable), value);
    for (const { variable, amount } of additionsOf(linked.puzzle(op.puzzle)!, { gains }, op.character))
      assign(machine, linked.variableSlot(variable), Number(this.get(variable)) + amount, true);
    machine.phase = "ready";
    machine.stepsSinceChoice = 0;
    machine.pc++;
  }

  /** Answers the pending `@ask`. Without an answer, or with a blank one, the variable keeps its value. */
  answer(text: string): void {
    const source = this.step()?.source;
    if (this.machine.phase !== "shown" || source?.op !== "ask")
      throw new RangeError("No question is pending.");
    if (text.trim() !== "") assign(this.machine, this.step()!.slot, text.trim());
  }

  get(variable: string): Value | undefined {
    return this.machine.memory.values[this.machine.linked.variableSlot(variable)];
  }

  /** The value is fitted to the variable's range. An unknown name changes nothing. */
  set(variable: string, value: Value): void {
    const { linked, memory } = this.machine;
    const slot = linked.variableSlot(variable);
    if (slot >= 0) memory.values[slot] = fitValue(linked.program.variables[slot]!, value);
  }

  visits(node: string): number {
    const slot = this.machine.linked.nodeSlot(foldName(node));
    return slot < 0 ? 0 : this.machine.memory.visits.get(slot);
  }

  /** Works out an expression without changing the run. It is undefined if it divides by zero. */
  evaluate(expr: Expr): Value | undefined {
    return peek(this.machine.memory, linkExpr(expr, this.machine.linked));
  }

  /** Fills in a text without changing the run. */
  render(text: Text): Span[] {
    return peek(this.machine.memory, (memory) => renderText(text, memory, this.machine.linked)) ?? [];
  }

  get place(): StoryPlace {
    return placeOf(this.machine);
  }

  /** The id of the ending that was reached, if one was. */
  get ending(): string | undefined {
    return this.machine.ending;
  }

  copy(): Run {
    return new Run(copyMachine(this.machine));
  }

  private step(): Step | undefined {
    const { linked, node, pc } = this.machine;
    return linked.stepsOf(node)[pc];
  }

  private needsText(): boolean {
    const { phase } = this.machine;
    if (phase === "over") return false;
    if (phase === "ending") return true;
    return this.step()!.hasEffects;
  }

  private leaveShown(): void {
    const { machine } = this;
    if (machine.phase === "ending") machine.phase = "over";
    if (machine.phase !== "shown") return;
    machine.phase = "ready";
    machine.pc++;
  }

  private stop(error: unknown): void {
    if (!(error instanceof Halt)) throw error;
    this.machine.error = { code: error.code, message: error.message };
    this.machine.ending = undefined;
    this.machine.phase = "over";
  }
}
