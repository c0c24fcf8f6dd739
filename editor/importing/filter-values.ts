import type { Expression, ImportedStory, Localised, Step, Text, ValueType } from "./model.ts";
import { expressionsOf, walkExpression, walkSteps } from "./walk.ts";
import { Types } from "./write/types.ts";

type Worded = Localised & { text: Text };

function textsOf(step: Step): Worded[] {
  if (step.kind === "line") return [step];
  if (step.kind === "choice") return step.options;
  if (step.kind !== "directive") return [];
  return step.parts.filter((part) => typeof part === "object" && "text" in part);
}

function insertsOf({ text }: Worded): Expression[] {
  return text.flatMap((part) => (typeof part === "object" && part.kind === "insert" ? [part.value] : []));
}

/** A variable that a story only ever shows comes from the game around it, and is most likely text. */
function declareShownOnly(story: ImportedStory, steps: Step[]): void {
  const shown = new Set(steps.flatMap(textsOf).flatMap(insertsOf));
  const names = new Set([...shown].flatMap((value) => (value.kind === "variable" ? value.name : [])));
  for (const expression of steps.flatMap(expressionsOf)) {
    if (expression.kind === "variable" && shown.has(expression)) continue;
    walkExpression(expression, (part) => part.kind === "variable" && names.delete(part.name));
  }
  story.variables ??= new Map();
  for (const name of names) if (!story.variables.has(name)) story.variables.set(name, { start: "" });
}

/** Makes a story's texts show values as its source did: through the filter that is given for their type. */
export function filterValues(story: ImportedStory, filters: Partial<Record<ValueType, string>>): void {
  const steps: Step[] = [];
  for (const { body } of story.scenes) walkSteps(body, (step) => steps.push(step));
  declareShownOnly(story, steps);
  const types = new Types(story);
  const spell = (text: Text): Text =>
    text.map((part) => {
      if (typeof part === "string" || part.kind === "mark") return part;
      if (part.kind === "if") return { ...part, yes: spell(part.yes), no: spell(part.no) };
      const filter = part.value.kind === "unconverted" ? undefined : filters[types.of(part.value)];
      return filter && !part.filters?.length ? { ...part, filters: [filter] } : part;
    });
  for (const worded of steps.flatMap(textsOf)) {
    worded.text = spell(worded.text);
    for (const [tag, text] of worded.translations ?? []) worded.translations!.set(tag, spell(text));
  }
}
