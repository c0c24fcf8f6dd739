import { proseOf } from "#language";
import type { NodeTree, Statement } from "#language";
import type { Range } from "#schemas";

/** All of a statement but its words. Nothing is left of a plain line. */
function logicOf(statement: Statement): Range[] {
  if (statement.kind !== "line" && statement.kind !== "option") return [statement];
  const values = proseOf(statement)!.parts.filter(({ kind }) => kind === "insert" || kind === "if");
  const logic: Range[] = [...values, ...statement.modifiers];
  if (statement.kind === "option") return logic;
  if (statement.expression) logic.push(statement.expression);
  // `char` stands for the speaker.
  return logic.length > 0 && statement.speaker ? [...logic, statement.speaker] : logic;
}

function outline(source: string, statements: readonly Statement[]): unknown[] {
  const steps: unknown[] = [];
  for (const statement of statements) {
    const logic = logicOf(statement).map(({ from, to }) => source.slice(from, to));
    if (statement.kind !== "line" || logic.length > 0)
      steps.push([statement.kind, logic, outline(source, statement.body)]);
    else if (steps.at(-1) !== "prose") steps.push("prose");
  }
  return steps;
}

/** Each version of a node is compared twice: with the one before it, and with the next. */
const plots = new WeakMap<NodeTree, string>();

function plotOf(tree: NodeTree): string {
  if (!plots.has(tree)) plots.set(tree, describe(tree));
  return plots.get(tree)!;
}

function describe({ source, head, header, body, problems }: NodeTree): string {
  const name = head && source.slice(head.from, head.to);
  return JSON.stringify([name, problems.length > 0, outline(source, header), outline(source, body)]);
}

/** Whether two versions of a node differ only in their words, their comments and how many plain lines follow each other. */
export function hasSamePlot(before: NodeTree, after: NodeTree): boolean {
  return plotOf(before) === plotOf(after);
}
