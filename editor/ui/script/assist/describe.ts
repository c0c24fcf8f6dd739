import type { Declarations, NodeSummary } from "#compiler";
import type { Directive } from "#language";
import type { Character, Variable } from "#schemas";
import { countOf } from "../../kit/format.ts";

const LARGEST_WHOLE = 2 ** 31 - 1;

/** A writer's words stay words in a hover: they load no picture and make no link. */
export function plain(text: string | number): string {
  return String(text).replaceAll(/[!-/:-@[-`{-~]/g, "\\$&");
}

function paragraphs(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join("\n\n");
}

/** What a variable can hold, in a few words. */
export function typeOf(variable: Variable): string {
  if (variable.type === "boolean") return "true or false";
  if (variable.type === "text") return "text";
  if (variable.type === "one_of") return variable.values.join(", ");
  const { min, max } = variable;
  const kind = variable.type === "whole" ? "whole number" : "number";
  if (min <= -LARGEST_WHOLE) return max >= LARGEST_WHOLE ? kind : `${kind} up to ${max}`;
  return max >= LARGEST_WHOLE ? `${kind} from ${min}` : `${kind} from ${min} to ${max}`;
}

// The rest are Markdown.

export function describeVariable(variable: Variable, { settings }: Declarations): string {
  const name = variable.name.split(".").at(-1)!;
  const entry = (variable.character ? settings.stats : settings.variables)?.[name];
  const about = typeof entry === "object" ? entry.about : undefined;
  const levels = "levels" in variable ? variable.levels : undefined;
  return paragraphs(
    `**${plain(variable.name)}** · ${plain(typeOf(variable))} · starts as ${plain(JSON.stringify(variable.start))}`,
    about !== undefined && plain(about),
    levels && plain(`Levels: ${levels.map((level) => `${level.name} ${level.from}`).join(", ")}`),
  );
}

export function describeCharacter({ name, pronouns, about, expressions }: Character): string {
  return paragraphs(
    `**${plain(name)}** · ${plain(pronouns)}`,
    about && plain(about),
    expressions.length > 0 && plain(`Expressions: ${expressions.join(", ")}`),
  );
}

export function describeNode({ name, title, kind, words, when, firstLine }: NodeSummary): string {
  return paragraphs(
    `**${plain(title ?? name)}** · ${kind} · ${countOf(words, "word")}`,
    when && plain(`When ${when}`),
    firstLine && `*${plain(firstLine.trim())}*`,
  );
}

export function describeDirective({ label, summary, example }: Directive): string {
  return paragraphs(`**${label}**`, summary, `\`${example}\``);
}
