import { formulaArgument, notesOf, proseOf, wordArgument } from "#language";
import type { DirectiveStatement, NodeTree, Prose, Statement } from "#language";
import { foldName } from "#schemas";
import type { ProgramNode } from "#schemas";
import type { Exit, NodeSummary } from "../types.ts";
import { headerLines } from "./header.ts";
import type { Scope } from "./scope.ts";
import { countProse, flatten } from "./words.ts";

const FIRST_LINE_LENGTH = 160;

interface Context {
  option?: number;
  conditions: string[];
}

function joinConditions(conditions: string[]): string | undefined {
  if (conditions.length < 2) return conditions[0];
  return conditions
    .map((condition) => (/\bor\b/i.test(condition) ? `(${condition})` : condition))
    .join(" and ");
}

function exitOf(statement: Statement): Pick<Exit, "kind" | "target"> | undefined {
  if (statement.kind === "jump") {
    const target = foldName(statement.target.text);
    return target === "ending" ? { kind: "ending", target: "" } : { kind: "jump", target };
  }
  if (statement.kind !== "directive") return undefined;
  const kind = statement.directive.name;
  if (kind !== "call" && kind !== "draw" && kind !== "offer") return undefined;
  return { kind, target: foldName(wordArgument(statement, kind === "call" ? "node" : "pool")!.text) };
}

class Summariser {
  private readonly scope: Scope;
  private readonly summary: NodeSummary;
  readonly spoken = new Map<string, number>();

  constructor(scope: Scope, summary: NodeSummary) {
    this.scope = scope;
    this.summary = summary;
  }

  /** Names and pronouns show as they are by default, and other values as their variable's name. */
  show({ parts }: Prose): string {
    return flatten(parts, ({ value }) => {
      const [owner, member] = value.kind === "path" ? value.parts.map(({ text }) => foldName(text)) : [];
      const character = owner === "char" ? this.scope.partner : this.scope.declarations.cast.get(owner ?? "");
      if (character && (member ?? "name") === "name") return character.name;
      return `‹${character && member === "pronoun" ? character.name : this.scope.textOf(value)}›`;
    });
  }

  visit(statements: readonly Statement[], context: Context): void {
    for (const statement of statements) {
      if (statement.kind === "line") this.addLine(statement.speaker?.text, statement.text);
      else if (statement.kind !== "broken") this.addFlow(statement, context);
    }
  }

  private addLine(speaker: string | undefined, text: Prose): void {
    const { summary } = this;
    const words = countProse(text.parts);
    if (summary.lines++ === 0) summary.firstLine = this.show(text).slice(0, FIRST_LINE_LENGTH);
    summary.words += words;
    const id =
      speaker &&
      (foldName(speaker) === "char"
        ? this.scope.partner
        : this.scope.declarations.cast.get(foldName(speaker))
      )?.id;
    if (id) this.spoken.set(id, (this.spoken.get(id) ?? 0) + words);
  }

  private branchCondition(statement: DirectiveStatement): string[] {
    if (!statement.directive.hasBody) return [];
    const when = formulaArgument(statement, "when");
    return [when ? this.scope.textOf(when) : "otherwise"];
  }

  private addFlow(statement: Statement, { option, conditions: outer }: Context): void {
    const own = statement.modifiers.flatMap((modifier) =>
      modifier.kind === "if" ? this.scope.textOf(modifier.when) : [],
    );
    const conditions = [
      ...outer,
      ...own,
      ...(statement.kind === "directive" ? this.branchCondition(statement) : []),
    ];
    const at = statement.line;
    const exit = exitOf(statement);
    if (exit)
      this.summary.exits.push({
        kind: exit.kind,
        target: exit.target,
        at,
        option,
        condition: joinConditions(conditions),
      });
    if (statement.kind === "option") {
      this.summary.options.push({ at, text: this.show(statement.text), condition: joinConditions(own) });
      this.summary.words += countProse(statement.text.parts);
    }
    if (statement.body.length > 0)
      this.visit(statement.body, { option: statement.kind === "option" ? at : option, conditions });
  }
}

function castOf(node: ProgramNode, scope: Scope): string[] {
  const cast = new Set(node.partner === undefined ? [] : [node.partner]);
  for (const op of node.code) {
    if (op.op === "line" && op.speaker !== undefined) cast.add(op.speaker);
    if (op.op === "direct" && op.name === "show") cast.add(String(op.args.character));
  }
  return [...cast].filter((id) => scope.declarations.cast.has(foldName(id)));
}

function assetsOf({ references, source }: Scope): NodeSummary["assets"] {
  let at = 0;
  let lineBreak = source.indexOf("\n");
  return references
    .filter(({ kind }) => kind === "asset")
    .map(({ id, from }) => {
      for (; lineBreak >= 0 && lineBreak < from; lineBreak = source.indexOf("\n", lineBreak + 1)) at++;
      return { key: id, at };
    });
}

export function summarise(scope: Scope, tree: NodeTree, node: ProgramNode, pools: string[]): NodeSummary {
  const { id, name, kind, partner, priority } = node;
  const assets = assetsOf(scope);
  const [status] = headerLines(tree, "status");
  const summary: NodeSummary = {
    id,
    name,
    kind,
    title: undefined,
    status: status && wordArgument(status, "status")?.text,
    partner,
    when: joinConditions(
      headerLines(tree, "when").map((line) => scope.textOf(formulaArgument(line, "when")!)),
    ),
    priority,
    pools,
    background: assets.find(({ key }) => key.startsWith("backgrounds/"))?.key,
    cast: castOf(node, scope),
    firstLine: "",
    notes: notesOf(tree).map(({ text }) => text),
    options: [],
    exits: [],
    assets,
    lines: 0,
    words: 0,
    spoken: [],
  };
  const summariser = new Summariser(scope, summary);
  const [title] = headerLines(tree, "title");
  if (title) summary.title = summariser.show(proseOf(title)!);
  summariser.visit(tree.body, { conditions: [] });
  summary.spoken = [...summariser.spoken];
  return summary;
}
