import { successors } from "#compiler";
import type { Expr, ProgramNode } from "#schemas";
import type { Story } from "#vm";
import type { Edge } from "./graph.ts";

export interface Condition {
  when: Expr;
  truth: boolean;
}

/** A test that play must pass. Without `when`, it is a `@once`. Each points to the one that came before it. */
interface Guard {
  when?: Expr;
  truth: boolean;
  outer?: Guard;
  depth: number;
  pc: number;
}

export interface Guards {
  conditions: Condition[];
  /** It lies under a `@once`, so it runs at most once in a playthrough. */
  once: boolean;
  /** The op of the outermost test, or the op itself if there is none. */
  first: number;
}

const OPEN: Guard = { truth: true, depth: 0, pc: 0 };
const cache = new WeakMap<ProgramNode, (Guard | undefined)[]>();

function under(outer: Guard, pc: number, when: Expr | undefined, truth = true): Guard {
  return { when, truth, outer, depth: outer.depth + 1, pc };
}

function shared(first: Guard, second: Guard): Guard {
  let [a, b] = [first, second];
  while (a !== b) {
    if (a.depth >= b.depth) a = a.outer!;
    else b = b.outer!;
  }
  return a;
}

function traceGuards({ code }: ProgramNode): (Guard | undefined)[] {
  const guards: (Guard | undefined)[] = [OPEN];
  const reach = (pc: number, guard: Guard): void => {
    guards[pc] = guards[pc] ? shared(guards[pc], guard) : guard;
  };
  for (const [pc, op] of code.entries()) {
    const guard = guards[pc];
    if (!guard) continue;
    if (op.op === "unless" || op.op === "once") {
      reach(pc + 1, under(guard, pc, op.op === "unless" ? op.when : undefined));
      reach(op.to, op.op === "unless" ? under(guard, pc, op.when, false) : guard);
    } else if (op.op === "choice") {
      for (const { to, when, once } of op.options) {
        const tested = when ? under(guard, pc, when) : guard;
        reach(to, once ? under(tested, pc, undefined) : tested);
      }
      if (op.options.every(({ when, once }) => when || once)) reach(op.to, guard);
    } else {
      for (const next of successors(op, pc)) reach(next, guard);
    }
  }
  return guards;
}

/** The tests of its own node that every way to an op passes, outermost first. */
export function guardsOf(node: ProgramNode, pc: number): Guards {
  const guards = cache.get(node) ?? traceGuards(node);
  cache.set(node, guards);
  const result: Guards = { conditions: [], once: false, first: pc };
  for (let guard = guards[pc]; guard?.outer; guard = guard.outer) {
    if (guard.when) result.conditions.push({ when: guard.when, truth: guard.truth });
    else result.once = true;
    result.first = guard.pc;
  }
  result.conditions.reverse();
  return result;
}

/** The nodes that win over an edge's own whenever their requirements hold. */
export function rivalsOf({ program, linked }: Story, { op, to }: Edge): ProgramNode[] {
  if (op.op === "ending") {
    const slots = linked.endings().map(({ slot }) => slot);
    return slots.slice(0, slots.indexOf(to)).map((slot) => program.nodes[slot]!);
  }
  if (op.op !== "draw" && op.op !== "offer") return [];
  // A node that plays once may be used up, so it does not always win.
  const rivals = linked
    .pool(op.pool)
    .filter(({ priority, once }) => !once && priority < program.nodes[to]!.priority);
  return rivals.map(({ slot }) => program.nodes[slot]!);
}

const ALWAYS: Expr = { kind: "value", value: true };

/** What must hold for a pool or `-> ending` to pick an edge's node. */
export function requirementsOf(story: Story, edge: Edge): Condition[] {
  if (edge.op.op === "jump" || edge.op.op === "call") return [];
  const own = { when: story.program.nodes[edge.to]!.when ?? ALWAYS, truth: true };
  return [own, ...rivalsOf(story, edge).map(({ when = ALWAYS }) => ({ when, truth: false }))];
}
