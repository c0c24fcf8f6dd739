import { ENDINGS_FOUND, ENDING_IDS } from "#schemas";
import type { Machine } from "#vm";
import type { Model } from "../story/model.ts";

/** The variables on which the rest of a route can depend, in this game or a later one. */
export function tellingVariables({ relevance: { variables, awards } }: Model): Set<string> {
  const telling = new Set([...variables, ...awards.map(({ paid }) => paid)]);
  if (telling.has(ENDINGS_FOUND)) telling.add(ENDING_IDS);
  return telling;
}

/** Returns a function that gives equal keys to states from which the same things can happen. */
export function createStateKey(
  { story, nodes, relevance }: Model,
  telling: Set<string>,
): (machine: Machine) => string {
  const { linked } = story;
  const slots = [...telling].map((name) => linked.variableSlot(name));
  const limits = new Map(nodes.flatMap(({ once }, slot): [number, number][] => (once ? [[slot, 1]] : [])));
  for (const [id, limit] of relevance.visits) {
    const slot = linked.nodeSlot(id);
    if (slot >= 0) limits.set(slot, Math.max(1, limit));
  }
  const visitLimits = [...limits];

  // A `@once` that only hides a line changes nothing else.
  const harmless = new Set<number>();
  for (const { code } of nodes) {
    for (const [pc, op] of code.entries()) {
      const next = code[pc + 1];
      if (op.op === "once" && next?.op === "line" && typeof next.text === "string")
        harmless.add(linked.onceSlot(op.id));
    }
  }

  return ({ node, pc, caller, memory, phase, open }) => {
    const parts: unknown[] = [node, pc, phase === "choosing" ? open : 0];
    for (const slot of slots) parts.push(memory.values[slot]);
    for (const [slot, limit] of visitLimits) parts.push(Math.min(limit, memory.visits.get(slot)));
    for (const [slot] of memory.used.entries()) if (!harmless.has(slot)) parts.push(slot);
    for (let frame = caller; frame; frame = frame.caller) parts.push([frame.node, frame.pc]);
    return JSON.stringify(parts);
  };
}
