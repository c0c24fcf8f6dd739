import type { Option } from "#schemas";
import type { Machine, Tracer } from "#vm";
import { asNumber } from "../ranges/domain.ts";
import type { Domain, Ranges } from "../ranges/domain.ts";
import type { Edge } from "../story/graph.ts";
import type { Model } from "../story/model.ts";

/** Notes all that happens in the runs that it traces. */
export class Observer {
  private readonly model: Model;
  private readonly readers: ((machine: Machine) => number)[];
  private readonly before: (number[] | undefined)[][];
  private readonly entered = new Set<string>();
  private readonly offered = new Set<Option>();
  /** The op that ran last in the present run. */
  private lastNode = -1;
  private lastPc = -1;
  steps = 0;

  constructor(model: Model, domain: Domain) {
    const { linked } = model.story;
    this.model = model;
    this.before = model.nodes.map(() => []);
    this.readers = [
      ...[...domain.variables].map(([name, { variable }]) => {
        const slot = linked.variableSlot(name);
        return ({ memory }: Machine): number => asNumber(variable, memory.values[slot]!);
      }),
      ...[...domain.visits.keys()].map((id) => {
        const slot = linked.nodeSlot(id);
        return ({ memory }: Machine): number => (slot < 0 ? 0 : memory.visits.get(slot));
      }),
    ];
  }

  /** Call this before a run goes on from a stop. */
  resume(machine: Machine): void {
    this.lastNode = machine.node;
    this.lastPc = machine.pc;
    const op = this.model.nodes[machine.node]?.code[machine.pc];
    if (machine.phase !== "choosing" || op?.op !== "choice") return;
    for (const index of machine.open) this.offered.add(op.options[index]!);
  }

  readonly trace: Tracer = (machine, first) => {
    const { node, pc } = machine;
    this.steps++;
    if (first === 0) this.entered.add(`${this.lastNode} ${this.lastPc} ${node}`);
    this.lastNode = node;
    this.lastPc = pc;
    const before = this.before[node]!;
    const ranges = (before[pc] ??= this.readers.flatMap(() => [Infinity, -Infinity]));
    for (let index = 0; index < this.readers.length; index++) {
      const value = this.readers[index]!(machine);
      if (value < ranges[index * 2]!) ranges[index * 2] = value;
      if (value > ranges[index * 2 + 1]!) ranges[index * 2 + 1] = value;
    }
    // The ops that were passed over change nothing, so these ranges cover theirs.
    for (let passed = first; passed < pc; passed++) before[passed] = ranges;
  };

  rangesAt(node: number, pc: number): Ranges | undefined {
    return this.before[node]?.[pc];
  }

  sawEdge({ from, pc, to }: Edge): boolean {
    return this.entered.has(`${from} ${pc} ${to}`);
  }

  sawOption(option: Option): boolean {
    return this.offered.has(option);
  }
}
