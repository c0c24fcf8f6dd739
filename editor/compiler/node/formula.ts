import { replaceFix, spellingFixes, syntax } from "#language";
import type { Formula } from "#language";
import { foldName } from "#schemas";
import type { BinaryOperator, Expr, Variable } from "#schemas";
import { typeMismatch } from "../diagnostics.ts";
import { checkKnownText } from "./known-text.ts";
import { readOwnWord, reportNotInList, resolvePath } from "./path.ts";
import { checkRange } from "./range-check.ts";
import type { Scope } from "./scope.ts";
import { TYPE_WORDS, UNKNOWN, constant, isNumber, isWords } from "./typed.ts";
import type { Type, Typed, Wanted } from "./typed.ts";

type Binary = Formula & { kind: "binary" };

/** What each function gives, for completion and hover text. */
export const FUNCTION_SUMMARIES = {
  visits: "How often a scene has been entered: `visits(quay)`.",
  random: "A whole number from the first to the second: `random(1, 6)`.",
  min: "The lowest of two or more numbers.",
  max: "The highest of two or more numbers.",
  round: "The nearest whole number. A half goes up.",
  floor: "The whole number at or below a number.",
  ceil: "The whole number at or above a number.",
} as const;

const FUNCTIONS = Object.keys(FUNCTION_SUMMARIES);

function fits(type: Type, needed: Type): boolean {
  if (type === needed || type === "unknown") return true;
  return (needed === "decimal" && type === "whole") || (needed === "text" && type === "one_of");
}

function demand(scope: Scope, formula: Formula, typed: Typed, needed: Type): Typed {
  if (fits(typed.type, needed)) return typed;
  const text = scope.textOf(formula);
  const neededWords = needed === "decimal" ? "a number" : TYPE_WORDS[needed];
  const couldCompare = needed === "boolean" && isNumber(typed.type) && formula.kind === "path";
  const fixes = couldCompare ? [replaceFix(`Change it to "${text} > 0"`, formula, `${text} > 0`)] : [];
  scope.report(
    typeMismatch(`${text} is ${TYPE_WORDS[typed.type]}, but ${neededWords} is needed here.`),
    formula,
    fixes,
  );
  return UNKNOWN;
}

/** "decimal" stands for any number. */
export function checkAs(scope: Scope, formula: Formula, needed: Type, variable?: Variable): Typed {
  return demand(
    scope,
    formula,
    checkFormula(scope, formula, { type: needed === "decimal" ? "whole" : needed, variable }),
    needed,
  );
}

function combine(operator: BinaryOperator, left: Typed, right: Typed, type: Type): Typed {
  if (left.type === "unknown" || right.type === "unknown") return UNKNOWN;
  return { expr: { kind: "binary", operator, left: left.expr, right: right.expr }, type };
}

function isBareWord(scope: Scope, formula: Formula): boolean {
  if (formula.kind === "literal") return true;
  if (formula.kind !== "path" || formula.parts.length > 1) return false;
  return !scope.declarations.variables.has(foldName(formula.parts[0]!.text));
}

function checkComparison(scope: Scope, formula: Binary): Typed {
  // In `rain == weather` the right side gives the left its meaning.
  const isSwapped = isBareWord(scope, formula.left) && !isBareWord(scope, formula.right);
  const [one, other] = isSwapped ? [formula.right, formula.left] : [formula.left, formula.right];
  const first = checkFormula(scope, one, {
    type: other.kind === "literal" ? checkFormula(scope, other).type : "whole",
  });
  // After a mistake in the variable, its bare value would only be a second, misleading one.
  if (first.type === "unknown" && isBareWord(scope, other)) return UNKNOWN;
  const second = checkFormula(scope, other, { variable: first.variable, type: first.type });
  const [left, right] = isSwapped ? [second, first] : [first, second];

  if (formula.operator !== "==" && formula.operator !== "!=") {
    const numbers = [
      demand(scope, formula.left, left, "decimal"),
      demand(scope, formula.right, right, "decimal"),
    ];
    if (numbers.includes(UNKNOWN)) return UNKNOWN;
  } else if (!fits(left.type, right.type) && !fits(right.type, left.type)) {
    scope.report(
      typeMismatch(`This compares ${TYPE_WORDS[left.type]} with ${TYPE_WORDS[right.type]}.`),
      formula,
    );
    return UNKNOWN;
  }
  checkRange(scope, formula, left, right);
  return combine(formula.operator, left, right, "boolean");
}

function checkArithmetic(scope: Scope, formula: Binary, wanted: Wanted): Typed {
  const inner = wanted.variable?.type === "one_of" ? {} : { variable: wanted.variable };
  const first = checkFormula(scope, formula.left, inner);
  const second = checkFormula(scope, formula.right, {
    variable: isNumber(first.type) ? (first.variable ?? inner.variable) : undefined,
  });
  const hasTruth = first.type === "boolean" || second.type === "boolean";
  if (formula.operator === "+" && !hasTruth && (isWords(first.type) || isWords(second.type))) {
    return combine("join", first, second, "text");
  }
  const left = demand(scope, formula.left, first, "decimal");
  const right = demand(scope, formula.right, second, "decimal");
  const isWhole = left.type === "whole" && right.type === "whole";
  return combine(
    formula.operator === "/" && isWhole ? "div" : formula.operator,
    left,
    right,
    isWhole ? "whole" : "decimal",
  );
}

function checkCall(scope: Scope, formula: Formula & { kind: "call" }, wanted: Wanted): Typed {
  const name = formula.name.text.toLowerCase();
  const misuse = (cause: string): Typed => {
    const fixes = FUNCTIONS.includes(name) ? [] : spellingFixes(formula.name, FUNCTIONS);
    scope.report(syntax(cause), formula, fixes);
    return UNKNOWN;
  };
  if (name === "visits") {
    const [node] = formula.args;
    if (formula.args.length !== 1 || node?.kind !== "path" || node.parts.length > 1)
      return misuse("visits takes the name of one scene.");
    return { expr: { kind: "visits", node: scope.refer("scene", node.parts[0]!) }, type: "whole" };
  }
  if (name === "round" || name === "floor" || name === "ceil") {
    if (formula.args.length !== 1) return misuse(`${name} takes one number.`);
    const { expr, type } = checkAs(scope, formula.args[0]!, "decimal", wanted.variable);
    if (type === "unknown") return UNKNOWN;
    return { expr: type === "whole" ? expr : { kind: "function", name, args: [expr] }, type: "whole" };
  }
  if (name !== "random" && name !== "min" && name !== "max")
    return misuse(`There is no function called "${formula.name.text}".`);
  if (name === "random" && formula.args.length !== 2)
    return misuse("random takes two numbers: the lowest and the highest.");
  if (formula.args.length < 2) return misuse(`${name} takes two or more numbers.`);

  const args = formula.args.map((argument) =>
    checkAs(scope, argument, name === "random" ? "whole" : "decimal", wanted.variable),
  );
  if (args.some(({ type }) => type === "unknown")) return UNKNOWN;
  const type = args.every((argument) => argument.type === "whole") ? "whole" : "decimal";
  return { expr: { kind: "function", name, args: args.map(({ expr }) => expr) }, type };
}

function checkLiteral(scope: Scope, formula: Formula & { kind: "literal" }, { variable }: Wanted): Typed {
  const { value } = formula;
  if (typeof value === "boolean") return { expr: constant(value), type: "boolean" };
  if (typeof value === "number")
    return { expr: constant(value), type: formula.decimal ? "decimal" : "whole" };
  const word = { text: value, from: formula.from + 1, to: formula.to - 1 };
  if (variable?.type === "one_of")
    return (
      readOwnWord(scope, word, variable) ??
      reportNotInList(scope, { ...word, from: formula.from, to: formula.to }, variable)
    );
  const text = variable?.type === "text" ? checkKnownText(scope, word, variable) : value;
  return { expr: constant(text), type: "text" };
}

function negate({ expr, type }: Typed): Typed {
  if (type === "unknown") return UNKNOWN;
  const negated: Expr =
    expr.kind === "value" ? constant(0 - Number(expr.value)) : { kind: "negate", operand: expr };
  return { expr: negated, type };
}

/** Checks an expression's names and types, and compiles it. */
export function checkFormula(scope: Scope, formula: Formula, wanted: Wanted = {}): Typed {
  switch (formula.kind) {
    case "literal":
      return checkLiteral(scope, formula, wanted);
    case "path":
      return resolvePath(scope, formula.parts, wanted);
    case "group":
      return checkFormula(scope, formula.inner, wanted);
    case "not": {
      const operand = checkAs(scope, formula.operand, "boolean");
      return operand.type === "unknown"
        ? UNKNOWN
        : { expr: { kind: "not", operand: operand.expr }, type: "boolean" };
    }
    case "negate":
      return negate(checkAs(scope, formula.operand, "decimal"));
    case "call":
      return checkCall(scope, formula, wanted);
    case "binary":
      if (formula.operator === "and" || formula.operator === "or") {
        return combine(
          formula.operator,
          checkAs(scope, formula.left, "boolean"),
          checkAs(scope, formula.right, "boolean"),
          "boolean",
        );
      }
      return "+-*/%".includes(formula.operator)
        ? checkArithmetic(scope, formula, wanted)
        : checkComparison(scope, formula);
  }
}

/** A condition with a mistake in it never holds. */
export function checkCondition(scope: Scope, formula: Formula): Expr {
  return checkAs(scope, formula, "boolean").expr;
}
