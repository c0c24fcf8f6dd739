import { listWithOr, syntax } from "#language";
import type { FilterCall } from "#language";
import type { Counting } from "#schemas";
import { typeMismatch } from "../diagnostics.ts";
import type { Scope } from "./scope.ts";
import { isNumber } from "./typed.ts";
import type { Typed } from "./typed.ts";

const CATEGORIES = ["zero", "one", "two", "few", "many", "other"] as const;
const FORM = /\s*(\w+)\s+"((?:[^"\\]|\\.)*)"/guy;

/** Parts a phrase at each "#" that has no backslash. */
function piecesOf(phrase: string): string[] {
  const pieces = [""];
  for (const [sign, escaped] of phrase.matchAll(/\\(.)|#|[^\\#]+/gu)) {
    if (sign === "#") pieces.push("");
    else pieces[pieces.length - 1] += escaped ?? sign;
  }
  return pieces;
}

/** Reads the filter `plural` or `ordinal`, as in `plural one "# apple" other "# apples"`. */
export function compileCounting(
  scope: Scope,
  value: Typed,
  { name, argument }: FilterCall,
): Counting | undefined {
  if (!isNumber(value.type)) {
    scope.report(typeMismatch(`"${name.text}" follows a number.`), name);
    return undefined;
  }
  const written = argument?.text ?? "";
  const forms: Partial<Counting["forms"]> = {};
  let length = 0;
  for (const [whole, word = "", phrase = ""] of written.matchAll(FORM)) {
    const category = CATEGORIES.find((known) => known === word.toLowerCase());
    if (!category) break;
    forms[category] = piecesOf(phrase);
    length += whole.length;
  }
  const { other } = forms;
  if (length < written.length || !other) {
    const cause = `"${name.text}" takes a phrase in quotation marks after ${listWithOr(CATEGORIES)}, and always one after other.`;
    scope.report(syntax(cause), argument ?? name);
    return undefined;
  }
  const type = name.text.toLowerCase() === "plural" ? "cardinal" : "ordinal";
  return { type, language: scope.declarations.settings.language ?? "en", forms: { ...forms, other } };
}
