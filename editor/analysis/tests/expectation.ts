import { walkExpr } from "#schemas";
import { compileCondition, type Declarations } from "#compiler";
import { operandsOf, parseFormula, type Formula } from "#language";
import type { Run, Story } from "#vm";
import type { PresentNames } from "../story/present-names.ts";
import { showValues } from "../story/show-expression.ts";

export interface TestContext {
  story: Story;
  declarations: Declarations;
  names: PresentNames;
}

function followRenames(formula: Formula, names: PresentNames, isScene = false): void {
  if (formula.kind === "path") {
    const written = formula.parts.map(({ text }) => text).join(".");
    const present = (isScene ? names.scene(written) : names.variable(written)).split(".");
    for (const [index, part] of formula.parts.entries()) part.text = present[index] ?? part.text;
  }
  const holdsScene = formula.kind === "call" && formula.name.text.toLowerCase() === "visits";
  for (const operand of operandsOf(formula)) followRenames(operand, names, holdsScene);
}

/** Says what is wrong, unless the condition holds. */
export function checkExpectation(
  { story, declarations, names }: TestContext,
  text: string,
  run: Run,
): string | undefined {
  const { formula, problem } = parseFormula(text);
  if (!formula) return problem!.message;
  followRenames(formula, names);
  const { when, problems } = compileCondition(formula, text, declarations);
  let mistake = problems[0]?.message;
  walkExpr(when, (part) => {
    if (part.kind === "visits" && !story.node(part.node)) mistake ??= `No scene is called "${part.node}".`;
  });
  if (mistake !== undefined || run.evaluate(when) === true) return mistake;
  return `Expected ${text}, but ${showValues([when], run) || "it does not hold"}.`;
}
