import type { DirectiveStatement, Formula, NodeTree, Prose, ProsePart, Statement, Word } from "./tree.ts";

/** Visits statements and their bodies in written order. */
export function walk(statements: readonly Statement[], visit: (statement: Statement) => void): void {
  for (const statement of statements) {
    visit(statement);
    if (statement.body.length > 0) walk(statement.body, visit);
  }
}

/** A node's header lines and all its statements, in written order. */
export function allStatements(tree: NodeTree): Statement[] {
  const statements: Statement[] = [...tree.header];
  walk(tree.body, (statement) => statements.push(statement));
  return statements;
}

/** Visits every part, with those in both branches of an `{{if}}`. */
export function walkProse(parts: readonly ProsePart[], visit: (part: ProsePart) => void): void {
  for (const part of parts) {
    visit(part);
    if (part.kind !== "if") continue;
    walkProse(part.yes, visit);
    walkProse(part.no, visit);
  }
}

export function operandsOf(formula: Formula): Formula[] {
  switch (formula.kind) {
    case "group":
      return [formula.inner];
    case "not":
    case "negate":
      return [formula.operand];
    case "binary":
      return [formula.left, formula.right];
    case "call":
      return formula.args;
    default:
      return [];
  }
}

/** The text of a statement that a player reads. */
export function proseOf(statement: Statement): Prose | undefined {
  if (statement.kind === "line" || statement.kind === "option") return statement.text;
  if (statement.kind !== "directive") return undefined;
  return Object.values(statement.args).find((argument) => argument?.kind === "prose");
}

export function wordArgument(statement: DirectiveStatement, name: string): Word | undefined {
  const argument = statement.args[name];
  return argument?.kind === "word" ? argument : undefined;
}

export function formulaArgument(statement: DirectiveStatement, name: string): Formula | undefined {
  const argument = statement.args[name];
  return argument?.kind === "formula" ? argument.formula : undefined;
}
