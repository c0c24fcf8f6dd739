import { countWords } from "#compiler";
import type { Op, Text } from "#schemas";
import type { Machine, Run, Story } from "#vm";
import type { Recorder } from "./simulate.ts";

export const WORDS_A_MINUTE = 200;
export const SECONDS_A_CHOICE = 4;
export const SECONDS_A_PUZZLE = 90;
const MOST_CHECKPOINTS = 24;

/** The values that a tenth, half and nine tenths of the playthroughs stay under. */
export type Spread = [low: number, median: number, high: number];

export interface Figures {
  /** Numbers of choices made. The figures over time have one entry for each. */
  checkpoints: number[];
  stats: { name: string; spreads: Spread[] }[];
  /** For each playthrough, from the shortest. */
  minutes: number[];
  /** For each pool that is drawn from: how often each node came, in all playthroughs, up to each checkpoint from the one before. */
  arrivals: { pool: string; node: string; counts: number[] }[];
  /** How many playthroughs entered each node that any did, by id. */
  visits: [string, number][];
}

export function spreadOf(values: readonly number[]): Spread {
  const sorted = Float64Array.from(values).sort();
  const at = (share: number): number => sorted[Math.round(share * (sorted.length - 1))] ?? 0;
  return [at(0.1), at(0.5), at(0.9)];
}

function wordsIn(text: Text): number {
  if (typeof text === "string") return countWords(text);
  return text.reduce((sum, part) => {
    if (typeof part === "string") return sum + countWords(part);
    return sum + (part.kind === "if" ? wordsIn(part.yes) : Number(part.kind === "insert"));
  }, 0);
}

function secondsFor(op: Op): number {
  if (op.op === "line") return (wordsIn(op.text) * 60) / WORDS_A_MINUTE;
  return op.op === "direct" && op.name === "wait" ? Number(op.args.milliseconds) / 1000 : 0;
}

/** Gathers what the charts show. */
export class FigureRecorder implements Recorder {
  private readonly story: Story;
  private readonly stride: number;
  private readonly checkpoints: number[];
  /** For each watched variable and checkpoint, its value in each playthrough. */
  private readonly samples: { name: string; slot: number; values: number[][] }[];
  private readonly arrivals = new Map<string, Figures["arrivals"][number]>();
  /** For each node, the seconds that its ops take before each one. */
  private readonly clocks: number[][] = [];
  private readonly visits: Uint32Array;
  private readonly minutes: number[] = [];
  private seconds = 0;
  private made = 0;

  /** `length` is how many choices a long playthrough has. */
  constructor(story: Story, variables: readonly string[], length: number) {
    this.story = story;
    this.stride = Math.max(1, Math.ceil(length / MOST_CHECKPOINTS));
    this.checkpoints = Array.from(
      { length: Math.ceil(length / this.stride) + 1 },
      (_, index) => index * this.stride,
    );
    this.samples = variables
      .map((name) => ({
        name,
        slot: story.linked.variableSlot(name),
        values: this.checkpoints.map((): number[] => []),
      }))
      .filter(({ slot }) => slot >= 0);
    this.visits = new Uint32Array(story.program.nodes.length);
  }

  begin(run: Run): void {
    this.seconds = 0;
    this.made = 0;
    run.machine.trace = (machine, first) => this.trace(machine, first);
  }

  stop({ machine }: Run, made: number): void {
    this.made = made + 1;
    if (made % this.stride === 0) this.sample(machine, made / this.stride);
    if (machine.phase !== "choosing") return;
    const isPuzzle = this.story.program.nodes[machine.node]!.code[machine.pc]!.op === "puzzle";
    this.seconds += isPuzzle ? SECONDS_A_PUZZLE : SECONDS_A_CHOICE;
  }

  end({ machine }: Run): void {
    // A playthrough that is over keeps its last values, so that later figures are not only of the long ones.
    for (let index = Math.ceil(this.made / this.stride); index < this.checkpoints.length; index++)
      this.sample(machine, index);
    for (const [slot] of machine.memory.visits.entries()) this.visits[slot]!++;
    this.minutes.push(this.seconds / 60);
  }

  figures(): Figures {
    return {
      checkpoints: this.checkpoints,
      stats: this.samples.map(({ name, values }) => ({ name, spreads: values.map(spreadOf) })),
      minutes: this.minutes.toSorted((a, b) => a - b),
      arrivals: [...this.arrivals.values()],
      visits: this.story.program.nodes.flatMap(({ id }, slot): Figures["visits"] =>
        this.visits[slot] ? [[id, this.visits[slot]]] : [],
      ),
    };
  }

  private sample({ memory }: Machine, checkpoint: number): void {
    for (const { slot, values } of this.samples) values[checkpoint]?.push(Number(memory.values[slot]));
  }

  private trace({ node, pc, caller }: Machine, first: number): void {
    const { nodes } = this.story.program;
    const clock = (this.clocks[node] ??= this.clockOf(nodes[node]!.code));
    this.seconds += clock[pc + 1]! - clock[first]!;
    const call = first === 0 && caller ? nodes[caller.node]!.code[caller.pc] : undefined;
    if (call?.op !== "draw") return;
    const key = `${call.pool} ${node}`;
    const arrival = this.arrivals.get(key) ?? {
      pool: call.pool,
      node: nodes[node]!.id,
      counts: this.checkpoints.map(() => 0),
    };
    this.arrivals.set(key, arrival);
    const checkpoint = Math.ceil(this.made / this.stride);
    if (checkpoint < arrival.counts.length) arrival.counts[checkpoint]!++;
  }

  private clockOf(code: readonly Op[]): number[] {
    let total = 0;
    return [0, ...code.map((op) => (total += secondsFor(op))), total];
  }
}
