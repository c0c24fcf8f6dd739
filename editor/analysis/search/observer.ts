import type { Expr, Option } from "#schemas";
import type { Machine, Tracer } from "#vm";
import { asNumber } from "../ranges/domain.ts";
import type { Domain, Ranges } from "../ranges/domain.ts";
import { mayWaitAt } from "../routes/facts.ts";
import type { Edge } from "../story/graph.ts";
import type { Model } from "../story/model.ts";

/** Notes all that happens in the runs that it traces. */
export class Observer {
  private readonly model: Model;
  private readonly domain: Domain;
  private readonly readers: { index: number; read: (machine: Machine) => number }[] = [];
  /** The values of the run that is being traced, with the free ones at their whole range. */
  private readonly present: number[];
  /** The watched conditions that have not held yet. */
  private readonly unmet: Set<Expr>;
  private readonly before = new Map<number, (number[] | undefined)[]>();
  private readonly entered = new Set<string>();
  private readonly offered = new Set<Option>();
  /** The op that ran last in the present run. */
  private lastNode = -1;
  private lastPc = -1;

  constructor(model: Model, domain: Domain, start: Ranges) {
    const { linked } = model.story;
    this.model = model;
    this.domain = domain;
    this.present = start.slice();
    this.unmet = new Set(model.relevance.watched);
    for (const [name, { index, variable, isFree }] of domain.variables) {
      const slot = linked.variableSlot(name);
      if (!isFree)
        this.readers.push({ index, read: ({ memory }) => asNumber(variable, memory.values[slot]!) });
    }
    for (const [id, { index }] of domain.visits) {
      const slot = linked.nodeSlot(id);
      this.readers.push({ index, read: ({ memory }) => (slot < 0 ? 0 : memory.visits.get(slot)) });
    }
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
    if (first === 0) this.entered.add(`${this.lastNode} ${this.lastPc} ${node}`);
    this.lastNode = node;
    this.lastPc = pc;
    const { present } = this;
    for (const { index, read } of this.readers) present[index] = present[index + 1] = read(machine);
    const before = this.before.get(node) ?? [];
    this.before.set(node, before);
    const ranges = (before[pc] ??= present.slice());
    for (const { index } of this.readers) {
      ranges[index] = Math.min(ranges[index]!, present[index]!);
      ranges[index + 1] = Math.max(ranges[index + 1]!, present[index]!);
    }
    if (this.unmet.size > 0 && mayWaitAt(this.model, node, first)) {
      for (const when of this.unmet) if (this.domain.assume(when, true, present)) this.unmet.delete(when);
    }
    // The ops that were passed over change nothing, so these ranges cover theirs.
    for (let passed = first; passed < pc; passed++) before[passed] = ranges;
  };

  rangesAt(node: number, pc: number): Ranges | undefined {
    return this.before.get(node)?.[pc];
  }

  sawEdge({ from, pc, to }: Edge): boolean {
    return this.entered.has(`${from} ${pc} ${to}`);
  }

  sawHold(when: Expr): boolean {
    return !this.unmet.has(when);
  }

  sawOption(option: Option): boolean {
    return this.offered.has(option);
  }
}
