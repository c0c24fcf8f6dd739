import { foldName, partsOf } from "#schemas";
import type { Expr, KeptChange, Program, ProgramNode, Value } from "#schemas";
import { rulesFor } from "#vm";
import type { Machine, Rules, Run } from "#vm";
import { checksumOf } from "../envelope.ts";

/** What a line did, or what a reward did. Nothing undoes a reward. */
export type Change = KeptChange | { variable: string; rewarded: Value };

/** Each move is made on a copy of the run, so a machine's changes are those of one move. */
const changes = new WeakMap<Machine, Change[]>();

function note(machine: Machine, change: Change): void {
  if (!changes.has(machine)) changes.set(machine, []);
  changes.get(machine)!.push(change);
}

export function hasChanges({ machine }: Run): boolean {
  return changes.has(machine);
}

/** What the move that led to this run did to the profile's variables. Each change is given only once. */
export function takeChanges({ machine }: Run): Change[] {
  const made = changes.get(machine) ?? [];
  changes.delete(machine);
  return made;
}

/** `n + 1` and `not n` build on `n`. `max(n, score)` and `n or lit` do not: twice gives the same as once. */
function buildsOn(expr: Expr, variable: string): boolean {
  const isOwn = (part: Expr): boolean => part.kind === "variable" && foldName(part.name) === variable;
  if (isOwn(expr)) return false;
  if (expr.kind === "function" && (expr.name === "min" || expr.name === "max"))
    return expr.args.some((argument) => buildsOn(argument, variable));
  if (expr.kind === "binary" && (expr.operator === "or" || expr.operator === "and"))
    return buildsOn(expr.left, variable) || buildsOn(expr.right, variable);
  return partsOf(expr).some(isOwn);
}

const ranks = new WeakMap<ProgramNode, number[]>();

/** For each op, how many above it set the same variable. Unlike its line number, this outlives most edits. */
function rankOps({ code }: ProgramNode): number[] {
  const counts = new Map<string, number>();
  return code.map((op) => {
    if (op.op !== "set") return 0;
    const rank = counts.get(op.variable) ?? 0;
    counts.set(op.variable, rank + 1);
    return rank;
  });
}

function markOf(node: ProgramNode, pc: number, variable: string): string {
  const op = node.code[pc]!;
  if (!ranks.has(node)) ranks.set(node, rankOps(node));
  return checksumOf(`${variable} ${"id" in op ? op.id : `${node.id} ${ranks.get(node)![pc]}`}`);
}

/** Notes a change to a variable of the profile, or leaves it out if the profile has counted it already. */
function keep(machine: Machine, slot: number, to: Value, isGain: boolean): Value {
  const { memory, linked, pc } = machine;
  const declared = linked.program.variables[slot]!;
  if (!memory.playthrough || declared.keep !== "profile") return to;

  const node = linked.program.nodes[machine.node]!;
  const op = node.code[pc]!;
  const variable = foldName(declared.name);
  const line = markOf(node, pc, variable);
  const { id, passes, counted } = memory.playthrough;
  const pass = (passes[line] ?? 0) + 1;
  const { [line]: ahead = 0, ...others } = counted;
  memory.playthrough = {
    id,
    passes: { ...passes, [line]: pass },
    counted: ahead > 1 ? { ...counted, [line]: ahead - 1 } : others,
  };

  const from = memory.values[slot]!;
  if (ahead > 0) return from;
  const builds = isGain || (op.op === "set" && buildsOn(op.value, variable));
  note(machine, { line, pass, variable, from, to, builds });
  return to;
}

/** A story's rules, noting all that they do to the profile's variables. */
export function profileRules(program: Program): Rules {
  const { award, ...rules } = rulesFor(program);
  const noteAwards = (machine: Machine): void => {
    const { values, playthrough } = machine.memory;
    const before = [...values];
    award!(machine);
    for (const [slot, rewarded] of values.entries()) {
      if (playthrough && rewarded !== before[slot])
        note(machine, { variable: foldName(program.variables[slot]!.name), rewarded });
    }
  };
  return { ...rules, keep, award: award && noteAwards };
}
