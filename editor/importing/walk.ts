import type { Expression, Step, Text } from "./model.ts";

export function bodiesOf(step: Step): Step[][] {
  if (step.kind === "choice") return step.options.map(({ body }) => body);
  return step.kind === "if" ? step.branches.map(({ body }) => body) : [];
}

/** Visits steps at every depth, in written order. */
export function walkSteps(steps: readonly Step[], visit: (step: Step) => void): void {
  for (const step of steps) {
    visit(step);
    for (const body of bodiesOf(step)) walkSteps(body, visit);
  }
}

/** Visits an expression and all its parts. */
export function walkExpression(expression: Expression, visit: (part: Expression) => void): void {
  visit(expression);
  if ("operand" in expression) walkExpression(expression.operand, visit);
  if (expression.kind === "call") for (const argument of expression.args) walkExpression(argument, visit);
  if (expression.kind === "binary") {
    walkExpression(expression.left, visit);
    walkExpression(expression.right, visit);
  }
}

export function expressionsInText(text: Text): Expression[] {
  return text.flatMap((part) => {
    if (typeof part === "string" || part.kind === "mark") return [];
    if (part.kind === "insert") return [part.value];
    return [part.when, ...expressionsInText(part.yes), ...expressionsInText(part.no)];
  });
}

function ownExpressions(step: Step): (Expression | undefined)[] {
  switch (step.kind) {
    case "line":
      return expressionsInText(step.text);
    case "choice":
      return step.options.flatMap(({ when, text }) => [when, ...expressionsInText(text)]);
    case "if":
      return step.branches.map(({ when }) => when);
    case "set":
      return [step.variable, step.value];
    case "directive":
      return step.parts.flatMap((part) => {
        if (typeof part === "string") return [];
        if ("text" in part) return expressionsInText(part.text);
        return "value" in part ? [part.value] : [];
      });
    default:
      return [];
  }
}

/** A step's expressions, without those of the steps under it. */
export function expressionsOf(step: Step): Expression[] {
  return [step.when, ...ownExpressions(step)].filter((expression) => expression !== undefined);
}

/** The words of a text, with both sides of each phrase. */
export function wordsOf(text: Text): string {
  return text
    .map((part) => {
      if (typeof part === "string") return part;
      if (part.kind === "if") return [wordsOf(part.yes), wordsOf(part.no)].filter(Boolean).join(" ");
      return part.kind === "mark" && part.mark === "br" ? " " : "";
    })
    .join("");
}

/** Whether play can never run past the end of these steps. */
export function alwaysLeaves(steps: readonly Step[]): boolean {
  return steps.some((step) => {
    if (step.when || step.once) return false;
    if (step.kind === "jump" || step.kind === "ending") return true;
    if (step.kind === "directive") return step.name === "end" || step.name === "return";
    if (step.kind === "if" && step.branches.at(-1)?.when) return false;
    if (step.kind === "choice" && step.options.every(({ when, once }) => when || once)) return false;
    return (step.kind === "if" || step.kind === "choice") && bodiesOf(step).every(alwaysLeaves);
  });
}

/** These names, and all that `next` leads to from them. */
export function reachableFrom(starts: Iterable<string>, next: (name: string) => string[]): Set<string> {
  const reached = new Set(starts);
  for (const name of reached) for (const other of next(name)) reached.add(other);
  return reached;
}
