import type { Op, Option, ProgramNode } from "#schemas";
import type { Story } from "#vm";
import type { Stop } from "../moment.ts";

export interface Relocated extends Stop {
  /** The op is no longer there, and this is its neighbour. */
  gone?: true;
}

const STOPS = new Set<Op["op"]>(["line", "choice", "offer", "ask", "puzzle"]);

/** The indexes of the ops where play can wait and be found again. */
export function stopsIn({ code }: ProgramNode): number[] {
  return [...code.keys()].filter((pc) => STOPS.has(code[pc]!.op));
}

export function idsOf(op: Op | undefined): string[] {
  if (op?.op === "choice") return op.options.map(({ id }) => id);
  return op && "id" in op ? [op.id] : [];
}

/** What an op or an option says, whatever its id and its line number. */
function contentOf(item: Op | Option): string {
  if ("options" in item) return item.options.map(contentOf).join("\n");
  return JSON.stringify("text" in item ? item.text : { ...item, id: 0, at: 0 });
}

function sayTheSame(a: Op | Option, b: Op | Option): boolean {
  return a === b || contentOf(a) === contentOf(b);
}

/**
 * Where an item of a list is after an edit. A line that is being reworded has a new id with each key, so
 * the unchanged ends of the list count first, then ids and words, and last its position among what is new.
 */
function follow<Item extends Op | Option>(
  before: readonly Item[],
  after: readonly Item[],
  index: number,
  idsIn: (item: Item) => string[],
): { index: number; gone?: true } {
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  while (head < shorter && sayTheSame(before[head]!, after[head]!)) head++;
  if (index < head) return { index };
  let tail = 0;
  while (head + tail < shorter && sayTheSame(before.at(-1 - tail)!, after.at(-1 - tail)!)) tail++;
  if (index >= before.length - tail) return { index: index + after.length - before.length };

  const middleOf = (items: readonly Item[]): Item[] => items.slice(head, items.length - tail);
  const found = followChange(middleOf(before), middleOf(after), index - head, idsIn);
  if (found >= 0) return { index: head + found };
  return { index: Math.min(index, after.length - tail, after.length - 1), gone: true };
}

/** The same among the items that changed. Gives -1 if the item is gone. */
function followChange<Item extends Op | Option>(
  before: readonly Item[],
  after: readonly Item[],
  index: number,
  idsIn: (item: Item) => string[],
): number {
  const [old, now] = [before.map(contentOf), after.map(contentOf)];
  if (now.includes(old[index]!)) return now.indexOf(old[index]!);
  const ids = idsIn(before[index]!);
  const sameId = after.findIndex((item) => idsIn(item).some((id) => ids.includes(id)));
  if (sameId >= 0) return sameId;

  const kindOf = (item: Item): string => ("op" in item ? item.op : "option");
  const kind = kindOf(before[index]!);
  const [known, kept] = [new Set(old), new Set(now)];
  const fresh = [...now.keys()].filter((at) => !known.has(now[at]!) && kindOf(after[at]!) === kind);
  const rank = before
    .slice(0, index)
    .filter((item, at) => !kept.has(old[at]!) && kindOf(item) === kind).length;
  return fresh[rank] ?? -1;
}

/** The node under its present name. One whose name is being retyped is known by its unchanged lines. */
function successorOf(node: ProgramNode, story: Story): ProgramNode | undefined {
  const { renames, nodes } = story.program;
  const renamed = renames.find(({ kind, from }) => kind === "scene" && from === node.id);
  const named = story.node(node.id) ?? (renamed && story.node(renamed.to));
  if (named || node.code.length === 0) return named;
  const contents = node.code.map(contentOf);
  return nodes.find(
    ({ code }) => code.length === contents.length && code.every((op, pc) => contentOf(op) === contents[pc]),
  );
}

/** Finds a stop in another version of the story. Undefined if its node is gone or has nothing to show. */
export function relocate(stop: Stop, story: Story): Relocated | undefined {
  const node = stop.node && successorOf(stop.node, story);
  if (!node || !stop.node) return undefined;
  if (node === stop.node) return stop;
  const [before, after] = [stopsIn(stop.node), stopsIn(node)];
  const { code } = stop.node;
  const index = before.indexOf(stop.pc);
  if (index < 0) return undefined;
  const found = follow(
    before.map((pc) => code[pc]!),
    after.map((pc) => node.code[pc]!),
    index,
    idsOf,
  );
  const pc = after[found.index];
  return pc === undefined ? undefined : { node, pc, gone: found.gone };
}

/** The present id of an option that was taken. An offer's options are nodes. */
export function relocateOption(then: Stop, now: Stop, id: string): string | undefined {
  const [before, after] = [then.node?.code[then.pc], now.node?.code[now.pc]];
  if (before === after || before?.op !== "choice" || after?.op !== "choice") return id;
  const index = before.options.findIndex((option) => option.id === id);
  const found = follow(before.options, after.options, index, (option) => [option.id]);
  return found.gone ? undefined : after.options[found.index]?.id;
}
