import { expressionsOf, walkExpression, walkSteps } from "#importing";
import type { DeclaredVariable, Step } from "#importing";

/** Moves a start-up passage's plain assignments into `variables`, and gives the steps that are left. */
export function takeStartingValues(steps: Step[], variables: Map<string, DeclaredVariable>): Step[] {
  const used = new Set<string>();
  let hasCalled = false;
  return steps.filter((step) => {
    if (
      step.kind === "set" &&
      step.value.kind === "value" &&
      !step.when &&
      !hasCalled &&
      !used.has(step.variable.name)
    ) {
      variables.set(step.variable.name, { start: step.value.value });
      return false;
    }
    walkSteps([step], (inner) => {
      hasCalled ||= inner.kind === "call" || inner.kind === "jump";
      for (const expression of expressionsOf(inner))
        walkExpression(expression, (part) => part.kind === "variable" && used.add(part.name));
    });
    return true;
  });
}
