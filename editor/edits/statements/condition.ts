import { parseFormula, type Formula, type Statement } from "#language";
import type { Range } from "#schemas";

const COMPARISONS = ["==", "!=", ">=", ">", "<=", "<"];
const VISITS = /^visits\s*\(\s*([^\s()]*)\s*\)$/i;

/** A variable or `visits(scene)`, compared with a value. A bare `has_key` is `has_key == true`. */
export interface Test {
  kind: "test";
  subject: string;
  operator: string;
  value: string;
}

export interface ConditionGroup {
  kind: "group";
  join: "and" | "or";
  items: Condition[];
}

/** "formula" is whatever has no simpler form. */
export type Condition = ConditionGroup | Test | { kind: "formula"; text: string };

/** The scene in a subject such as `visits(quay)`. */
export function visitedScene(subject: string): string | undefined {
  return VISITS.exec(subject)?.[1];
}

function operands(formula: Formula, join: string): Formula[] {
  if (formula.kind !== "binary" || formula.operator !== join) return [formula];
  return [...operands(formula.left, join), formula.right];
}

function toCondition(formula: Formula, source: string): Condition {
  const text = ({ from, to }: Range): string => source.slice(from, to);
  const test = (subject: Formula, operator: string, value: string): Test => ({
    kind: "test",
    subject: text(subject),
    operator,
    value,
  });
  if (formula.kind === "group") return toCondition(formula.inner, source);
  if (formula.kind === "path") return test(formula, "==", "true");
  if (formula.kind === "not" && formula.operand.kind === "path") return test(formula.operand, "==", "false");
  if (formula.kind === "binary") {
    const { operator, left, right } = formula;
    if (operator === "and" || operator === "or") {
      const items = operands(formula, operator).map((operand) => toCondition(operand, source));
      return { kind: "group", join: operator, items };
    }
    const isSubject = left.kind === "path" || visitedScene(text(left)) !== undefined;
    if (isSubject && COMPARISONS.includes(operator)) return test(left, operator, text(right));
  }
  return { kind: "formula", text: text(formula) };
}

export function readCondition(text: string): ConditionGroup {
  if (!text) return { kind: "group", join: "and", items: [] };
  const { formula } = parseFormula(text);
  const condition: Condition = formula ? toCondition(formula, text) : { kind: "formula", text };
  return condition.kind === "group" ? condition : { kind: "group", join: "and", items: [condition] };
}

/** Puts brackets around a formula that would otherwise come apart beside "and" or a comparison. */
function bracketed(text: string, looser: readonly string[]): string {
  const { formula } = parseFormula(text);
  const top = formula?.kind === "binary" ? formula.operator : formula?.kind;
  return top && looser.includes(top) ? `(${text})` : text;
}

function writeTest({ subject, operator, value }: Test): string {
  if (!subject || !value || visitedScene(subject) === "") return "";
  if (operator === "==" && value === "true") return subject;
  if (operator === "==" && value === "false") return `not ${subject}`;
  return `${subject} ${operator} ${bracketed(value, ["and", "or", "not", ...COMPARISONS])}`;
}

/** Parts that are not filled in yet are left out, so the result always reads, or is "". */
export function writeCondition(condition: Condition): string {
  if (condition.kind === "formula") return condition.text;
  if (condition.kind === "test") return writeTest(condition);
  const parts = condition.items.map(writeCondition).filter((part) => part !== "");
  if (parts.length === 1) return parts[0]!;
  return parts.map((part) => bracketed(part, ["and", "or"])).join(` ${condition.join} `);
}

/** All the `@if` modifiers of a statement as one condition. `line` is the statement's own text. */
export function conditionOf({ modifiers, from }: Statement, line: string): string {
  const items = modifiers
    .filter((modifier) => modifier.kind === "if")
    .map(({ when }): Condition => ({ kind: "formula", text: line.slice(when.from - from, when.to - from) }));
  return writeCondition({ kind: "group", join: "and", items });
}
