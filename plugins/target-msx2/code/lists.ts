import type { Expr, Op, ProgramNode, Text } from "#schemas";
import type { Context } from "./context.ts";
import { far, word } from "./script.ts";
import { writeText, writeValue } from "./values.ts";

export function nodeLabel(id: string): string {
  return `node ${id}`;
}

export interface Item {
  text: Text | (() => void);
  /** The label where it leads, or code to run there. */
  action: string | (() => void);
  /** Writes a test without which it is left out, or locked. */
  when?: () => void;
  locked?: boolean;
  /** Writes a test that leaves it out before `when` is tried. */
  unless?: () => void;
}

/** Writes a menu. Play goes on after it if nothing can be picked, and when an item's code runs out. */
export function writeMenu(context: Context, op: "choose" | "menu", items: readonly Item[]): void {
  const { script } = context;
  const end = script.newLabel();
  const stubs = items.map(() => script.newLabel());
  script.op("list");
  for (const [index, { when, locked, unless }] of items.entries()) {
    const skip = script.newLabel();
    const stub = far(stubs[index]);
    const add = (): void => script.op("candidate", 0, stub);
    unless?.();
    if (unless) script.op("jump_if", far(skip));
    when?.();
    if (when) script.branch(add, locked ? () => script.op("locked", stub) : undefined);
    else add();
    script.mark(skip);
  }
  script.op(op);
  script.op("jump", far(end));
  for (const [index, { text, action }] of items.entries()) {
    const target = typeof action === "string" ? action : script.newLabel();
    script.mark(stubs[index]!);
    script.put(far(target));
    if (typeof text === "function") text();
    else writeText(context, text);
    script.op("return");
    if (typeof action === "string") continue;
    script.mark(target);
    action();
    script.op("jump", far(end));
  }
  script.mark(end);
}

function writeCandidate(context: Context, node: ProgramNode, rank: number, stub: string): void {
  const { script, memory } = context;
  const skip = script.newLabel();
  if (node.once) {
    script.op("load_word", word(memory.visits.get(node.id)!));
    script.op("jump_if", far(skip));
  }
  if (node.when) {
    writeValue(context, node.when);
    script.op("jump_unless", far(skip));
  }
  script.op("candidate", rank, far(stub));
  script.mark(skip);
}

/** Lists a pool's eligible nodes, and then draws or offers one. */
export function writePool(context: Context, { op, pool }: Op & { op: "draw" | "offer" }): void {
  const { script, program } = context;
  const stubOf = (node: ProgramNode, weight: Expr): string =>
    script.routine(`${op} ${pool} ${node.id}`, () => {
      script.put(far(nodeLabel(node.id)));
      if (op === "draw") writeValue(context, weight);
      else writeText(context, node.title);
    });
  const routine = script.routine(`${op} ${pool}`, () => {
    const members = program.pools.find(({ id }) => id === pool)?.members ?? [];
    const nodes = members.map(({ node }) => program.nodes.find(({ id }) => id === node)!);
    const priorities = [...new Set(nodes.map(({ priority }) => priority))].sort((a, b) => a - b);
    script.op("list");
    for (const [index, node] of nodes.entries())
      writeCandidate(context, node, priorities.indexOf(node.priority), stubOf(node, members[index]!.weight));
  });
  if (op === "offer") script.op("checkpoint");
  script.op("gosub", far(routine));
  script.op(op);
}
