import { walkExpr } from "#schemas";
import type { Expr, Op, Value, Variable } from "#schemas";
import { linkExpr, roll } from "#vm";
import type { Machine } from "#vm";
import type { Domain } from "../ranges/domain.ts";
import { read } from "../ranges/ranges.ts";
import type { Ranges } from "../ranges/ranges.ts";
import type { Interval } from "../ranges/interval.ts";
import { asComparison, conditionsOf, mayDivideByZero } from "../story/expressions.ts";
import type { Model } from "../story/model.ts";

/** A variable that is calculated with is tried with each of its values, if it has no more than this. */
const MOST_VALUES = 128;

interface Read {
  slot: number;
  /** Undefined if they are too many. */
  values: Value[] | undefined;
}

/** A variable's comparisons with constants. `isCalculated` if it is read in any other way too. */
interface Uses {
  tests: Expr[];
  constants: Value[];
  isCalculated: boolean;
}

function everyValue(variable: Variable, [low, high]: Interval): Value[] | undefined {
  if (variable.type === "one_of") return variable.values.slice(low, high + 1);
  if (variable.type === "text" || high - low >= MOST_VALUES) return undefined;
  if (variable.type === "decimal") return low === high ? [low] : undefined;
  const numbers = Array.from({ length: Math.floor(high - low) + 1 }, (_, step) => Math.ceil(low) + step);
  return variable.type === "boolean" ? numbers.map(Boolean) : numbers;
}

/** Each constant, and a value on either side of it. */
function valuesAround(variable: Variable, [low, high]: Interval, constants: Value[]): Value[] | undefined {
  if (variable.type === "text") return [...constants, `${constants.join("")}?`];
  if (variable.type !== "whole" && variable.type !== "decimal") return everyValue(variable, [low, high]);
  const points = [low, high, ...constants.map(Number)].sort((a, b) => a - b);
  const around = points.flatMap((point, index) =>
    variable.type === "whole"
      ? [Math.floor(point), Math.floor(point) + 1]
      : [point, (point + (points[index + 1] ?? point)) / 2],
  );
  return around.filter((value) => value >= low && value <= high);
}

/** Lets each op see every value that a free variable can have, as if dice decided it. */
export class FreeReads {
  private readonly model: Model;
  private readonly domain: Domain;
  private readonly start: Ranges;
  private readonly known = new Map<Op, Read[]>();

  constructor(model: Model, domain: Domain, start: Ranges) {
    this.model = model;
    this.domain = domain;
    this.start = start;
  }

  /** Rolls for what the next op reads. */
  decide({ node, pc, memory }: Machine): void {
    const op = this.model.nodes[node]!.code[pc];
    if (!op) return;
    if (!this.known.has(op)) this.known.set(op, this.readsOf(op));
    for (const { slot, values } of this.known.get(op)!)
      memory.values[slot] =
        values?.[values.length > 1 ? roll(memory, values.length) : 0] ?? roll(memory, Infinity);
  }

  private exprsOf(op: Op): Expr[] {
    const { story, relevance } = this.model;
    const whenOf = (id: string): Expr | [] => story.node(id)?.when ?? [];
    if (op.op === "ending") return story.program.endings.flatMap(whenOf);
    if (op.op === "draw" || op.op === "offer") {
      const members = story.program.pools.find(({ id }) => id === op.pool)?.members ?? [];
      return members.flatMap(({ node, weight }) => [weight, whenOf(node)].flat());
    }
    if (op.op !== "set") return conditionsOf(op);
    const isFollowed = relevance.variables.has(op.variable) && !relevance.free.has(op.variable);
    return isFollowed || mayDivideByZero(op.value) ? [op.value] : [];
  }

  private readsOf(op: Op): Read[] {
    const uses = new Map<string, Uses>();
    for (const expr of this.exprsOf(op)) {
      let compared: { left: Expr; test: Expr; constant: Value } | undefined;
      walkExpr(expr, (part) => {
        const test = part.kind === "binary" ? asComparison(part, true) : undefined;
        if (test?.right.kind === "value")
          compared = { left: test.left, test: part, constant: test.right.value };
        if (part.kind !== "variable" || !this.model.relevance.free.has(part.name)) return;
        const own = uses.get(part.name) ?? { tests: [], constants: [], isCalculated: false };
        uses.set(part.name, own);
        if (compared?.left !== part) return void (own.isCalculated = true);
        own.tests.push(compared.test);
        own.constants.push(compared.constant);
      });
    }
    return [...uses].map(([name, own]) => this.readOf(name, own));
  }

  private readOf(name: string, { tests, constants, isCalculated }: Uses): Read {
    const { story } = this.model;
    const slot = story.linked.variableSlot(name);
    const variable = story.program.variables[slot]!;
    const tracked = this.domain.variables.get(name);
    const range: Interval = tracked ? read(this.start, tracked) : [0, 0];
    if (isCalculated) return { slot, values: everyValue(variable, range) };

    // One value stands for all that pass the same tests.
    const { memory } = story.start({ canSave: false }).machine;
    const linked = tests.map((test) => linkExpr(test, story.linked));
    const candidates = valuesAround(variable, range, constants);
    const byResults = new Map<string, Value>();
    for (const value of candidates ?? []) {
      memory.values[slot] = value;
      byResults.set(linked.map((test) => test(memory)).join(), value);
    }
    return { slot, values: candidates && [...byResults.values()] };
  }
}
