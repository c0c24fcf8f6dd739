import { successors } from "#compiler";
import type { Expr, ProgramNode } from "#schemas";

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
  /** It, or one before it, is a `@once`. */
  once: boolean;
  /** The op of the outermost test. */
  first?: number;
}

export interface Guards {
  /** Each with the op that tests it. */
  conditions: (Condition & { pc: number })[];
  /** It lies under a `@once`, so it runs at most once in a playthrough. */
  once: boolean;
  /** The op of the outermost test, or the op itself if there is none. */
  first: number;
}

/** A line after many `-> x @if` lies under them all. Only the nearest are looked at. */
const MOST_GUARDS = 100;
const OPEN: Guard = { truth: true, depth: 0, pc: 0, once: false };
const cache = new WeakMap<ProgramNode, (Guard | undefined)[]>();

function under(outer: Guard, pc: number, when: Expr | undefined, truth = true): Guard {
  return {
    when,
    truth,
    outer,
    depth: outer.depth + 1,
    pc,
    once: outer.once || !when,
    first: outer.first ?? pc,
  };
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
  const nearest = guards[pc] ?? OPEN;
  const conditions: Guards["conditions"] = [];
  for (let guard = nearest; guard.outer && nearest.depth - guard.depth < MOST_GUARDS; guard = guard.outer)
    if (guard.when) conditions.push({ when: guard.when, truth: guard.truth, pc: guard.pc });
  return { conditions: conditions.reverse(), once: nearest.once, first: nearest.first ?? pc };
}
