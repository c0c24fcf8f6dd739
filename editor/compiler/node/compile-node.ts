import { advice, parseFormula, unconvertedOf } from "#language";
import type { NodeTree, Problem, Statement } from "#language";
import type { Expr, ProgramNode } from "#schemas";
import { importUnconverted } from "../diagnostics.ts";
import { IdMaker } from "../ids/derive.ts";
import type { LineRecord } from "../ids/derive.ts";
import type { Declarations, NodeSummary, Reference } from "../types.ts";
import { BodyCompiler } from "./body.ts";
import { traceFlow } from "./flow.ts";
import type { Flow } from "./flow.ts";
import { checkFormula } from "./formula.ts";
import { compileHeader } from "./header.ts";
import { Scope } from "./scope.ts";
import { summarise } from "./summary.ts";

const NEEDS = new Set<Reference["kind"]>(["scene", "pool", "puzzle", "asset"]);

/** All that one node's text and the declarations decide. Nothing here depends on another node. */
export interface CompiledNode {
  tree: NodeTree;
  /** With derived line ids. Its id is empty when its "==" line is missing or broken. */
  node: ProgramNode;
  summary: NodeSummary;
  weight: Expr;
  lines: LineRecord[];
  /** The statement of each of `lines`. */
  identified: Statement[];
  references: Reference[];
  /** The references that only the whole project can check: to scenes, pools, puzzles and assets. */
  needs: Reference[];
  flow: Flow;
  problems: Problem[];
  /** The declarations that it depends on, by name. */
  consulted: string[];
}

export function compileNode(tree: NodeTree, declarations: Declarations): CompiledNode {
  const scope = new Scope(declarations, tree.source);
  const name = tree.head?.name.text ?? "";
  const id = tree.head ? scope.refer("scene", tree.head.name, "declare") : "";
  const { title = name, when, priority, once, weight, pools } = compileHeader(scope, tree);
  const ids = new IdMaker(id, tree.source);
  const body = new BodyCompiler(scope, ids);
  body.compileBlock(tree.body);
  for (const comment of unconvertedOf(tree))
    scope.report(importUnconverted(comment.text), comment, [
      advice("Write what it did, then delete the comment"),
    ]);

  const node: ProgramNode = { id, name, kind: tree.head?.kind ?? "scene", title, priority, code: body.code };
  if (scope.partner) node.partner = scope.partner.id;
  if (when) node.when = when;
  if (once) node.once = true;
  const { references } = scope;
  return {
    tree,
    node,
    summary: summarise(scope, tree, node, pools),
    weight,
    lines: ids.lines,
    identified: ids.statements,
    references,
    needs: references.filter(({ kind, use }) => use === "read" && NEEDS.has(kind)),
    flow: traceFlow(body.code),
    problems: [...tree.problems, ...scope.problems],
    consulted: [...scope.consulted],
  };
}

/** Every name that a node declares or uses, with ranges that count from the node's start. */
export function referencesIn(tree: NodeTree, declarations: Declarations): Reference[] {
  return compileNode(tree, declarations).references;
}

/** The names in an expression that stands outside a script, such as a table's heading. */
export function referencesInFormula(text: string, declarations: Declarations): Reference[] {
  const scope = new Scope(declarations, text);
  const { formula } = parseFormula(text);
  if (formula) checkFormula(scope, formula);
  return scope.references;
}
