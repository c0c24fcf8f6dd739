import { formulaArgument, proseOf, syntax, wordArgument } from "#language";
import type { DirectiveStatement, NodeTree } from "#language";
import type { Expr, Text } from "#schemas";
import { checkAs, checkCondition } from "./formula.ts";
import type { Scope } from "./scope.ts";
import { compileText } from "./text.ts";
import { allOf, constant } from "./typed.ts";

export const DEFAULT_PRIORITY = 100;
export const DATES_POOL = "dates";

const REPEATABLE = ["pool", "when"];
const USUAL_WEIGHT = constant(1);

export interface Header {
  title?: Text;
  when?: Expr;
  priority: number;
  weight: Expr;
  once: boolean;
  pools: string[];
}

export function headerLines(tree: NodeTree, name: string): DirectiveStatement[] {
  return tree.header.filter(({ directive }) => directive.name === name);
}

function reportRepeats(scope: Scope, tree: NodeTree): void {
  const seen = new Set<string>();
  for (const line of tree.header) {
    const { name } = line.directive;
    if (seen.has(name) && !REPEATABLE.includes(name)) {
      const remove = {
        title: "Remove this one",
        edits: [{ from: line.from - line.indent.length - 1, to: line.to, insert: "" }],
      };
      scope.report(syntax(`This scene already has a @${name}.`), line, [remove]);
    }
    seen.add(name);
  }
}

/** Also sets the scope's partner, which the other lines call `char`. */
export function compileHeader(scope: Scope, tree: NodeTree): Header {
  const isDate = tree.head?.kind === "date";
  const header: Header = {
    priority: DEFAULT_PRIORITY,
    weight: USUAL_WEIGHT,
    once: isDate,
    pools: isDate ? [DATES_POOL] : [],
  };
  if (tree.header.length === 0) return header;

  reportRepeats(scope, tree);
  const [partner] = headerLines(tree, "with");
  if (partner) scope.partner = scope.character(wordArgument(partner, "character")!);
  const conditions: Expr[] = [];
  for (const line of tree.header) {
    const { name } = line.directive;
    if (name === "title") header.title = compileText(scope, proseOf(line)!.parts);
    if (name === "pool") header.pools.push(scope.refer("pool", wordArgument(line, "pool")!, "declare"));
    if (name === "when") conditions.push(checkCondition(scope, formulaArgument(line, "when")!));
    if (name === "priority") header.priority = Number(wordArgument(line, "priority")!.text);
    if (name === "once") header.once = true;
    if (name === "weight") {
      const weight = checkAs(scope, formulaArgument(line, "weight")!, "whole");
      if (weight.type !== "unknown") header.weight = weight.expr;
    }
  }
  return { ...header, when: allOf(conditions), pools: [...new Set(header.pools)] };
}
