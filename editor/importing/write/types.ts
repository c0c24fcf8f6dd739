import type { Value } from "#schemas";
import type { Expression, ImportedStory, Step, ValueType, VariableUse } from "../model.ts";
import { expressionsOf, walkExpression, walkSteps } from "../walk.ts";

/** A variable that is given values of two types gets the later one. */
const WIDENING: ValueType[] = ["boolean", "whole", "decimal", "text"];
const ARITHMETIC = new Set(["+", "-", "*", "/", "div", "%"]);
const WHOLE_FUNCTIONS = new Set(["random", "round", "floor", "ceil"]);

function typeOfValue(value: Value): ValueType {
  if (typeof value === "number") return Number.isInteger(value) ? "whole" : "decimal";
  return typeof value === "string" ? "text" : "boolean";
}

function wider(a: ValueType | undefined, b: ValueType | undefined): ValueType | undefined {
  if (!a || !b) return a ?? b;
  return WIDENING.indexOf(a) > WIDENING.indexOf(b) ? a : b;
}

/** Stats are kept apart from variables of the same name. */
function keyOf({ name, character }: VariableUse): string {
  return `${character === undefined ? "$" : "."}${name}`;
}

/** Finds each variable's type: from what it is given or, failing that, from what it is compared with. */
export class Types {
  private readonly known = new Map<string, ValueType>();
  private readonly fixed = new Set<string>();
  /** The assignments whose value reads each variable. */
  private readonly readers = new Map<string, (Step & { kind: "set" })[]>();

  constructor({ scenes, variables }: ImportedStory) {
    for (const [name, { start, type }] of variables ?? []) {
      const key = keyOf({ kind: "variable", name });
      if (type) this.fixed.add(key);
      if (type || start !== undefined) this.known.set(key, type ?? typeOfValue(start!));
    }
    const steps: Step[] = [];
    for (const { header = [], body } of scenes) walkSteps([...header, ...body], (step) => steps.push(step));
    const assignments = steps.filter((step) => step.kind === "set");
    for (const assignment of assignments) this.noteReads(assignment);
    this.spread([...assignments]);
    for (const step of steps) {
      if (step.kind === "directive" && step.name === "ask") this.guess(expressionsOf(step)[0], "text");
      for (const expression of expressionsOf(step))
        walkExpression(expression, (part) => this.guessFrom(part));
    }
    for (const { variable, value } of assignments) {
      const type = this.find(variable);
      if (type) this.guess(value, type);
    }
    for (const step of steps) {
      for (const part of step.kind === "line" ? step.text : [])
        if (typeof part !== "string" && part.kind === "insert") this.guess(part.value, "whole");
    }
    this.spread(assignments);
  }

  /** A variable about which nothing is known is true or false. */
  of(expression: Expression): ValueType {
    return this.find(expression) ?? "boolean";
  }

  private noteReads(assignment: Step & { kind: "set" }): void {
    walkExpression(assignment.value, (part) => {
      if (part.kind !== "variable") return;
      if (!this.readers.has(keyOf(part))) this.readers.set(keyOf(part), []);
      this.readers.get(keyOf(part))!.push(assignment);
    });
  }

  private spread(pending: (Step & { kind: "set" })[]): void {
    for (const { variable, value } of pending) {
      const key = keyOf(variable);
      const type = wider(this.known.get(key), this.find(value));
      if (!type || type === this.known.get(key) || this.fixed.has(key)) continue;
      this.known.set(key, type);
      for (const reader of this.readers.get(key) ?? []) pending.push(reader);
    }
  }

  private guess(expression: Expression | undefined, type: ValueType): void {
    if (expression?.kind === "variable" && !this.known.has(keyOf(expression)))
      this.known.set(keyOf(expression), type);
  }

  private guessFrom(part: Expression): void {
    if (part.kind === "call") for (const argument of part.args) this.guess(argument, "whole");
    if (part.kind !== "binary" || part.operator === "and" || part.operator === "or") return;
    const isEquality = part.operator === "==" || part.operator === "!=";
    const type = this.find(part.left) ?? this.find(part.right) ?? (isEquality ? undefined : "whole");
    if (!type) return;
    this.guess(part.left, type);
    this.guess(part.right, type);
  }

  private find(expression: Expression): ValueType | undefined {
    switch (expression.kind) {
      case "value":
        return typeOfValue(expression.value);
      case "variable":
        return this.known.get(keyOf(expression));
      case "visits":
        return "whole";
      case "not":
        return "boolean";
      case "negate":
        return wider("whole", this.find(expression.operand));
      case "call":
        if (WHOLE_FUNCTIONS.has(expression.name)) return "whole";
        return expression.args.map((argument) => this.find(argument)).reduce(wider, "whole");
      case "binary": {
        const { operator, left, right } = expression;
        if (!ARITHMETIC.has(operator)) return "boolean";
        if (operator === "/") return "decimal";
        const type = wider("whole", wider(this.find(left), this.find(right)));
        return type === "text" && operator !== "+" ? "whole" : type;
      }
      case "unconverted":
        return undefined;
    }
  }
}

/** The nearest value of another type. False, 0 and empty text all stand for "nothing yet". */
export function convertValue(value: Value, type: ValueType): Value {
  if (type === "boolean") return Boolean(value);
  if (type === "text") return value ? String(value) : "";
  return Number.isNaN(Number(value)) ? value : Number(value);
}
