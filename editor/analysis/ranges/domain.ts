import type { Expr, Value, Variable } from "#schemas";
import { fitValue } from "#vm";
import { COMPARISONS, asComparison } from "../story/expressions.ts";
import type { Comparator } from "../story/expressions.ts";
import type { Model } from "../story/model.ts";
import { isSetByPuzzle } from "../story/puzzle-effects.ts";
import { ANYTHING, EITHER, calculate, canHold, clamp, hull, narrow } from "./interval.ts";
import type { Interval } from "./interval.ts";
import { join, rangesOf, read, write } from "./ranges.ts";
import type { Ranges } from "./ranges.ts";

/** A variable or a count of visits that conditions depend on. A list's value is tracked by its index. */
export interface Tracked {
  index: number;
  /** Missing for visits. */
  variable?: Variable;
  /** What it can be anywhere in the story. */
  bounds: Interval;
  /** It has its starting range everywhere. See `Relevance.free`. */
  isFree: boolean;
  /** Values inside its bounds that it is proven never to have. */
  never: Set<number>;
}

function declaredBounds(variable: Variable): Interval {
  if (variable.type === "one_of") return [0, variable.values.length - 1];
  return "min" in variable ? [variable.min, variable.max] : EITHER;
}

/** All that a text can be, if it is only ever given written texts. */
function writtenTexts(model: Model, variable: Variable): Value[] | undefined {
  if (model.relevance.free.has(variable.name) || isSetByPuzzle(model, variable.name)) return undefined;
  const given = model.setters.of(variable.name).map(({ op }) => op.value);
  const written = given.flatMap((expr) => (expr.kind === "value" ? fitValue(variable, expr.value) : []));
  return written.length === given.length ? [variable.start, ...written] : undefined;
}

export function asNumber(variable: Variable | undefined, value: Value): number {
  return variable?.type === "one_of" ? variable.values.indexOf(String(value)) : Number(value);
}

/** Works out expressions and conditions on ranges. Every result includes all that can really happen. */
export class Domain {
  readonly tracked: Tracked[] = [];
  readonly variables = new Map<string, Tracked>();
  readonly visits = new Map<string, Tracked>();
  private readonly wordVariables = new Set<string>();

  private readonly texts = new Map<string, Value[] | undefined>();

  constructor(model: Model) {
    const { story, relevance } = model;
    const track = (bounds: Interval, variable?: Variable): Tracked => {
      const isFree = variable !== undefined && relevance.free.has(variable.name);
      this.tracked.push({ index: this.tracked.length, variable, bounds, isFree, never: new Set() });
      return this.tracked.at(-1)!;
    };
    for (const variable of story.program.variables) {
      if (variable.type === "text" || variable.type === "one_of") this.wordVariables.add(variable.name);
      if (variable.type === "text") this.texts.set(variable.name, writtenTexts(model, variable));
      if (variable.type === "text" || !relevance.variables.has(variable.name)) continue;
      this.variables.set(variable.name, track(declaredBounds(variable), variable));
    }
    for (const node of relevance.visits.keys()) this.visits.set(node, track([0, Infinity]));
  }

  anywhere(): Ranges {
    return rangesOf(this.tracked.map(({ bounds }) => bounds));
  }

  /** The ranges at any point of a game that starts so. */
  whenever(start: Ranges): Ranges {
    return rangesOf(this.tracked.map((tracked) => (tracked.isFree ? read(start, tracked) : tracked.bounds)));
  }

  trackedIn(expr: Expr): Tracked | undefined {
    if (expr.kind === "variable") return this.variables.get(expr.name);
    return expr.kind === "visits" ? this.visits.get(expr.node) : undefined;
  }

  /** The ranges after a value is assigned, and so held inside its bounds. */
  assign(ranges: Ranges, tracked: Tracked, value: Interval): Ranges {
    if (tracked.isFree) return ranges;
    return write(ranges, tracked, clamp(value, tracked.bounds));
  }

  /** An expression as a value of a tracked variable. */
  valueFor({ variable }: Tracked, expr: Expr, ranges: Ranges): Interval {
    if (variable?.type !== "one_of") return this.evaluate(expr, ranges);
    return expr.kind === "value"
      ? [asNumber(variable, expr.value), asNumber(variable, expr.value)]
      : ANYTHING;
  }

  evaluate(expr: Expr, ranges: Ranges): Interval {
    if (this.isWords(expr)) return ANYTHING;
    switch (expr.kind) {
      case "value":
        return [Number(expr.value), Number(expr.value)];
      case "variable":
      case "visits": {
        const tracked = this.trackedIn(expr);
        return tracked ? read(ranges, tracked) : ANYTHING;
      }
      case "trait":
        return EITHER;
      case "negate":
        return calculate("-", [0, 0], this.evaluate(expr.operand, ranges));
      case "if":
        return hull(this.evaluate(expr.yes, ranges), this.evaluate(expr.no, ranges));
      case "function": {
        const args = expr.args.map((argument) => this.evaluate(argument, ranges));
        if (expr.name === "random") return args.reduce(hull);
        // None of these falls when an argument rises.
        const pick: (...values: number[]) => number = Math[expr.name];
        return [pick(...args.map(([low]) => low)), pick(...args.map(([, high]) => high))];
      }
      case "binary":
        if (!(expr.operator in COMPARISONS) && expr.operator !== "and" && expr.operator !== "or") {
          return calculate(
            expr.operator,
            this.evaluate(expr.left, ranges),
            this.evaluate(expr.right, ranges),
          );
        }
    }
    // A condition inside a comparison is rare, and following it both ways would double the work at each level.
    return EITHER;
  }

  /** The part of the ranges in which a condition has the given truth, or undefined if there is none. */
  assume(expr: Expr, truth: boolean, ranges: Ranges | undefined): Ranges | undefined {
    if (!ranges) return undefined;
    if (expr.kind === "value") return expr.value === truth ? ranges : undefined;
    if (expr.kind === "not") return this.assume(expr.operand, !truth, ranges);
    if (expr.kind === "binary" && (expr.operator === "and" || expr.operator === "or")) {
      const left = this.assume(expr.left, truth, ranges);
      if ((expr.operator === "and") === truth) return this.assume(expr.right, truth, left);
      return join(left, this.assume(expr.right, truth, ranges));
    }
    const comparison = asComparison(expr, truth);
    if (!comparison) return ranges;
    const { operator, left, right } = comparison;
    const narrowed = this.compare(operator, left, right, ranges);
    return narrowed && right.kind !== "value"
      ? this.compare(COMPARISONS[operator].mirrored, right, left, narrowed)
      : narrowed;
  }

  private isWords(expr: Expr): boolean {
    if (expr.kind === "value") return typeof expr.value === "string";
    if (expr.kind === "variable") return this.wordVariables.has(expr.name);
    if (expr.kind === "trait") return expr.trait !== "plural";
    return expr.kind === "binary" && expr.operator === "join";
  }

  private compare(operator: Comparator, left: Expr, right: Expr, ranges: Ranges): Ranges | undefined {
    const texts = left.kind === "variable" ? this.texts.get(left.name) : undefined;
    if (texts && right.kind === "value")
      return texts.some((text) => (text === right.value) === (operator === "==")) ? ranges : undefined;
    const tracked = this.trackedIn(left);
    const own = tracked ? read(ranges, tracked) : this.evaluate(left, ranges);
    const other = tracked ? this.valueFor(tracked, right, ranges) : this.evaluate(right, ranges);
    if (!canHold(operator, own, other)) return undefined;
    if (!tracked) return ranges;
    const [low, high] = narrow(operator, own, other, tracked.variable?.type === "decimal" ? 0 : 1);
    if (low > high || (low === high && tracked.never.has(low))) return undefined;
    return low === own[0] && high === own[1] ? ranges : this.assign(ranges, tracked, [low, high]);
  }
}
