import type { Expr, Option } from "#schemas";
import type { Machine, Tracer } from "#vm";
import { asNumber } from "../ranges/domain.ts";
import type { Domain, Tracked } from "../ranges/domain.ts";
import { join, write } from "../ranges/ranges.ts";
import type { Ranges } from "../ranges/ranges.ts";
import { mayWaitAt } from "../routes/facts.ts";
import type { Edge } from "../story/graph.ts";
import type { Model } from "../story/model.ts";

/** Notes all that happens in the runs that it traces. */
export class Observer {
  private readonly model: Model;
  private readonly domain: Domain;
  private readonly readers: { tracked: Tracked; read: (machine: Machine) => number; latest?: number }[] = [];
  /** The values of the run that is being traced, with the free ones at their whole range. */
  private present: Ranges;
  /** The watched conditions that have not held yet. */
  private readonly unmet: Set<Expr>;
  private readonly before = new Map<number, (Ranges | undefined)[]>();
  private readonly entered = new Set<string>();
  private readonly offered = new Set<Option>();
  /** The op that ran last in the present run. */
  private lastNode = -1;
  private lastPc = -1;

  constructor(model: Model, domain: Domain, start: Ranges) {
    const { linked } = model.story;
    this.model = model;
    this.domain = domain;
    this.present = start;
    this.unmet = new Set(model.relevance.watched);
    for (const [name, tracked] of domain.variables) {
      const slot = linked.variableSlot(name);
      if (tracked.isFree) continue;
      this.readers.push({ tracked, read: ({ memory }) => asNumber(tracked.variable, memory.values[slot]!) });
    }
    for (const [id, tracked] of domain.visits) {
      const slot = linked.nodeSlot(id);
      this.readers.push({ tracked, read: ({ memory }) => (slot < 0 ? 0 : memory.visits.get(slot)) });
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
    for (const reader of this.readers) {
      const value = reader.read(machine);
      if (value !== reader.latest) this.present = write(this.present, reader.tracked, [value, value]);
      reader.latest = value;
    }
    if (this.unmet.size > 0 && mayWaitAt(this.model, node, first)) {
      for (const when of this.unmet)
        if (this.domain.assume(when, true, this.present)) this.unmet.delete(when);
    }
    const before = this.before.get(node) ?? [];
    this.before.set(node, before);
    // The ops that were passed over change nothing.
    for (let passed = first; passed <= pc; passed++) before[passed] = join(before[passed], this.present);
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
