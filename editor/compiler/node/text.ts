import { spellingFixes, syntax } from "#language";
import type { FilterCall, ProsePart } from "#language";
import type { Counting, Expr, Filter, Text, TextPart } from "#schemas";
import { typeMismatch } from "../diagnostics.ts";
import { compileCounting } from "./counting.ts";
import { checkCondition, checkFormula } from "./formula.ts";
import type { Scope } from "./scope.ts";
import { constant, isNumber } from "./typed.ts";
import type { Typed } from "./typed.ts";
import { verbForms } from "./verb.ts";

/** What each filter does, for completion and hover text. */
export const FILTERS = {
  cap: "Makes the first letter a capital.",
  upper: "Makes all letters capitals.",
  lower: "Makes all letters small.",
  verb: 'Adds a verb that agrees with a name or pronoun: `verb is` gives "she is" and "they are".',
  level: "Shows the level that a number has reached.",
  short: "Shows a fraction with about seven significant digits, in place of the usual twelve.",
  plural: 'Shows the phrase that agrees with a number: `plural one "# apple" other "# apples"`.',
  ordinal:
    'Shows the phrase that agrees with a place in an order: `ordinal one "#st" two "#nd" few "#rd" other "#th"`.',
} as const;

const TAKE_ARGUMENTS = new Set(["verb", "plural", "ordinal"]);

function levelName(scope: Scope, value: Typed, filter: FilterCall): Expr {
  const levels = value.variable && "levels" in value.variable ? value.variable.levels : undefined;
  if (!levels) {
    scope.report(typeMismatch('"level" needs a variable that has levels.'), filter.name);
    return value.expr;
  }
  return levels.reduce((below: Expr, { name, from }): Expr => {
    const when: Expr = { kind: "binary", operator: ">=", left: value.expr, right: constant(from) };
    const shown = scope.declarations.translateLevel?.(name) ?? name.replaceAll("_", " ");
    return { kind: "if", when, yes: constant(shown), no: below };
  }, constant(""));
}

function shortening(scope: Scope, { type }: Typed, filter: FilterCall): Filter[] {
  if (!isNumber(type)) scope.report(typeMismatch('"short" follows a number.'), filter.name);
  return type === "decimal" ? ["short"] : [];
}

function agreeingVerb(scope: Scope, value: Typed, filter: FilterCall): TextPart[] {
  if (!value.character || !filter.argument) {
    scope.report(
      typeMismatch('"verb" follows a pronoun and takes a verb, as in {{mara.pronoun.subject|verb is}}.'),
      filter.name,
    );
    return [];
  }
  const { singular, plural } = verbForms(filter.argument.text);
  const space = /^['’]/.test(singular) ? "" : " ";
  // A name takes the singular whatever its bearer's pronoun.
  if (value.expr.kind !== "trait" || value.expr.trait === "name") return [space + singular];
  const when: Expr = { kind: "trait", character: value.character.id, trait: "plural" };
  return [{ kind: "if", when, yes: space + plural, no: space + singular }];
}

function compileInsert(scope: Scope, part: ProsePart & { kind: "insert" }): TextPart[] {
  const typed = checkFormula(scope, part.value);
  if (typed.type === "unknown") return [scope.textOf(part)];
  let value = typed.expr;
  const filters: Filter[] = [];
  const after: TextPart[] = [];
  let counting: Counting | undefined;
  for (const filter of part.filters) {
    const name = filter.name.text.toLowerCase();
    if (name === "verb") after.push(...agreeingVerb(scope, typed, filter));
    else if (name === "plural" || name === "ordinal") counting = compileCounting(scope, typed, filter);
    else if (name === "level") value = levelName(scope, typed, filter);
    else if (name === "short") filters.push(...shortening(scope, typed, filter));
    else if (name === "cap" || name === "upper" || name === "lower") filters.push(name);
    else
      scope.report(
        syntax(`There is no filter called "${filter.name.text}".`),
        filter.name,
        spellingFixes(filter.name, Object.keys(FILTERS)),
      );
    if (filter.argument && !TAKE_ARGUMENTS.has(name) && Object.hasOwn(FILTERS, name)) {
      scope.report(syntax(`"${name}" takes nothing after it.`), filter.argument);
    }
  }
  return [{ kind: "insert", value, filters, ...(counting && { counting }) }, ...after];
}

function compilePart(scope: Scope, part: ProsePart): TextPart[] {
  switch (part.kind) {
    case "words":
      return [part.text];
    case "mark":
      return [
        "amount" in part
          ? { kind: "mark", mark: part.mark, amount: part.amount }
          : { kind: "mark", mark: part.mark },
      ];
    case "insert":
      return compileInsert(scope, part);
    case "if":
      return [
        {
          kind: "if",
          when: checkCondition(scope, part.when),
          yes: compileText(scope, part.yes),
          no: compileText(scope, part.no),
        },
      ];
  }
}

export function compileText(scope: Scope, parts: readonly ProsePart[]): Text {
  const [first] = parts;
  if (!first) return "";
  if (parts.length === 1 && first.kind === "words") return first.text;
  return parts.flatMap((part) => compilePart(scope, part));
}
