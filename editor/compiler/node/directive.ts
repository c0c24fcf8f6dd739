import { proseOf, wordArgument } from "#language";
import type { DirectiveStatement } from "#language";
import type { Op } from "#schemas";
import { typeMismatch } from "../diagnostics.ts";
import { compileAssignment } from "./assignment.ts";
import { resolveTarget } from "./path.ts";
import type { Scope } from "./scope.ts";
import { compileDirection } from "./stage.ts";
import { compileText } from "./text.ts";
import { TYPE_WORDS } from "./typed.ts";

function compileAsk(scope: Scope, statement: DirectiveStatement, id: string): Op | undefined {
  const word = wordArgument(statement, "variable")!;
  const variable = resolveTarget(scope, word, { type: "text" });
  const text = compileText(scope, proseOf(statement)?.parts ?? []);
  if (variable?.type === "text") return { op: "ask", at: statement.line, id, variable: variable.name, text };
  if (variable)
    scope.report(
      typeMismatch(`@ask fills in text, and ${variable.name} is ${TYPE_WORDS[variable.type]}.`),
      word,
    );
  return undefined;
}

function compilePuzzle(scope: Scope, statement: DirectiveStatement, id: string): Op {
  const puzzle = scope.refer("puzzle", wordArgument(statement, "puzzle")!);
  const word = wordArgument(statement, "character");
  const reader = word ? scope.character(word) : scope.partner;
  return { op: "puzzle", at: statement.line, id, puzzle, ...(reader && { character: reader.id }) };
}

/** Compiles a directive that has no body. One with a mistake in it gives no op. */
export function compileDirective(
  scope: Scope,
  statement: DirectiveStatement,
  id: () => string,
): Op | undefined {
  const { name } = statement.directive;
  const at = statement.line;
  if (statement.directive.role === "custom") {
    const args = compileDirection(scope, statement);
    return (
      args && { op: "direct", at, name, args, text: compileText(scope, proseOf(statement)?.parts ?? []) }
    );
  }
  switch (name) {
    case "set":
      return compileAssignment(scope, statement);
    case "call":
      return { op: name, at, id: id(), node: scope.refer("scene", wordArgument(statement, "node")!) };
    case "draw":
    case "offer":
      return { op: name, at, id: id(), pool: scope.refer("pool", wordArgument(statement, "pool")!) };
    case "return":
    case "end":
      return { op: name, at };
    case "puzzle":
      return compilePuzzle(scope, statement, id());
    case "ask":
      return compileAsk(scope, statement, id());
    default: {
      const args = compileDirection(scope, statement);
      return args && { op: "direct", at, name, args };
    }
  }
}
