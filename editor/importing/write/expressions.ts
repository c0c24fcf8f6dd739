import type { Value } from "#schemas";
import { binary, literal, not } from "../build.ts";
import type { Expression, ValueType } from "../model.ts";
import { convertValue } from "./types.ts";
import type { Vocabulary } from "./vocabulary.ts";

type Binary = Expression & { kind: "binary" };

/** Script text, and how tightly it binds. */
type Written = [text: string, strength: number];

const NOT = 3;
const COMPARISON = 4;
const ATOM = 8;
const STRENGTHS: Partial<Record<Binary["operator"], number>> = {
  or: 1,
  and: 2,
  "+": 5,
  "-": 5,
  "*": 6,
  "/": 6,
  div: 6,
  "%": 6,
};

function writeValue(value: Value): string {
  if (typeof value === "string")
    return `"${value.replaceAll(/["\\]/g, "\\$&").replaceAll(/\s*\n\s*/g, " ")}"`;
  if (typeof value === "boolean" || !String(value).includes("e")) return String(value);
  return value.toLocaleString("en", { useGrouping: false, maximumFractionDigits: 20 });
}

function bracket([text, strength]: Written, weakest: number): string {
  return strength < weakest ? `(${text})` : text;
}

/** Writes expressions, spelling out what the source's looser types left unsaid. */
export class ExpressionWriter {
  private readonly words: Vocabulary;

  constructor(words: Vocabulary) {
    this.words = words;
  }

  write(expression: Expression, type?: ValueType): string {
    return this.plain(type ? this.as(expression, type) : expression)[0];
  }

  private as(expression: Expression, type: ValueType): Expression {
    const own = this.words.types.of(expression);
    if (own === type) return expression;
    if (expression.kind === "value") return literal(convertValue(expression.value, type));
    if (type === "boolean") return binary("!=", expression, literal(convertValue(false, own)));
    return type === "text" ? binary("+", literal(""), expression) : expression;
  }

  private plain(expression: Expression): Written {
    switch (expression.kind) {
      case "value":
        return [writeValue(expression.value), ATOM];
      case "variable":
        return [this.words.variable(expression), ATOM];
      case "visits":
        return [`visits(${this.words.scenes.of(expression.scene)})`, ATOM];
      case "not": {
        const operand = this.as(expression.operand, "boolean");
        if (operand.kind === "not") return this.plain(this.as(operand.operand, "boolean"));
        const opposite = not(operand);
        return opposite.kind === "not"
          ? [`not ${bracket(this.plain(operand), ATOM)}`, NOT]
          : this.plain(opposite);
      }
      case "negate":
        return [`-${bracket(this.plain(expression.operand), ATOM)}`, ATOM - 1];
      case "call":
        return [`${expression.name}(${expression.args.map((part) => this.write(part)).join(", ")})`, ATOM];
      case "binary":
        return this.binary(expression);
      case "unconverted":
        return ["false", ATOM];
    }
  }

  private binary({ operator, left, right }: Binary): Written {
    const typeOf = (side: Expression): ValueType => this.words.types.of(side);
    if (operator === "and" || operator === "or")
      return this.join(operator, this.as(left, "boolean"), this.as(right, "boolean"));
    if (operator === "/" && typeOf(left) === "whole" && typeOf(right) === "whole") {
      const dividend = bracket(this.plain(left), STRENGTHS["/"]!);
      const divisor = bracket(this.plain(right), ATOM);
      return [
        right.kind === "value" ? `${dividend} / ${divisor}.0` : `${dividend} * 1.0 / ${divisor}`,
        STRENGTHS["/"]!,
      ];
    }
    if (operator in STRENGTHS) return this.join(operator, left, right);
    if (right.kind !== "value")
      return this.join(operator, left.kind === "value" ? this.as(left, typeOf(right)) : left, right);
    const isEquality = operator === "==" || operator === "!=";
    if (!isEquality || typeOf(left) !== "boolean")
      return this.join(operator, left, this.as(right, typeOf(left)));
    return this.plain(Boolean(right.value) === (operator === "==") ? left : { kind: "not", operand: left });
  }

  private join(operator: Binary["operator"], left: Expression, right: Expression): Written {
    const strength = STRENGTHS[operator] ?? COMPARISON;
    const first = bracket(this.plain(left), strength === COMPARISON ? strength + 1 : strength);
    const second = bracket(this.plain(right), strength < NOT ? strength : strength + 1);
    return [`${first} ${operator === "div" ? "/" : operator} ${second}`, strength];
  }
}
