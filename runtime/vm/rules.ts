import type { Op, Value } from "#schemas";
import type { Machine } from "./machine.ts";
import type { Run } from "./run.ts";

export type Values = [name: string, value: Value][];

/** What the long game adds to a run. It is handed in, so that an export without it holds none of its code. */
export interface Rules {
  /** What New Game+ starts with, after a run that has reached an ending. */
  sequel?: (run: Run) => Values;
  /** Pays what is due, before anything is shown. */
  award?: (machine: Machine) => void;
  takeOutcome?: (run: Run, op: Op & { op: "puzzle" }, index: number) => void;
  /** The value that a kept variable takes when the op at `machine.pc` gives it `value`. A gain is a puzzle's. */
  keep?: (machine: Machine, slot: number, value: Value, isGain: boolean) => Value;
}
