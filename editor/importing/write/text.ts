import { escapeProse } from "#language";
import type { Text, TextPart } from "../model.ts";
import type { ExpressionWriter } from "./expressions.ts";

/** Escapes words and keeps the spaces around them. A last "{" could join the braces of what follows. */
function writeWords(words: string): string {
  const core = words.trim();
  if (!core) return words && " ";
  const before = words.startsWith(core) ? "" : " ";
  const after = words.endsWith(core) ? "" : " ";
  return before + escapeProse(core).replace(/\{$/, "\\{") + after;
}

function writePart(part: TextPart, expressions: ExpressionWriter): string {
  if (typeof part === "string") return writeWords(part);
  if (part.kind === "mark") return "amount" in part ? `[${part.mark} ${part.amount}]` : `[${part.mark}]`;
  if (part.kind === "insert")
    return `{{${[expressions.write(part.value), ...(part.filters ?? [])].join("|")}}}`;
  const phrase = `if ${expressions.write(part.when, "boolean")}}}${writeText(part.yes, expressions)}`;
  const [first] = part.no;
  const otherwise = writeText(part.no, expressions);
  if (part.no.length === 1 && typeof first === "object" && first.kind === "if")
    return `{{${phrase}{{else ${otherwise.slice(2)}`;
  return `{{${phrase}${otherwise && `{{else}}${otherwise}`}{{end}}`;
}

/** Strings side by side are escaped as one, because together they might spell a mark. */
export function joinStrings(text: Text): Text {
  const joined: Text = [];
  for (const part of text) {
    const last = joined.at(-1);
    if (typeof part === "string" && typeof last === "string") joined[joined.length - 1] = last + part;
    else if (part !== "") joined.push(part);
  }
  return joined;
}

export function writeText(text: Text, expressions: ExpressionWriter): string {
  return joinStrings(text)
    .map((part) => writePart(part, expressions))
    .join("");
}
