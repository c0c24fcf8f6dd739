import { FILTERS, FUNCTION_SUMMARIES } from "#compiler";
import type { Named } from "#edits";
import { allStatements, nodeRangeAt, operandsOf, parseNode, proseOf, walkProse } from "#language";
import type { Formula, Statement, Word } from "#language";
import { foldName, type Range } from "#schemas";
import { describeCharacter, describeDirective, describeNode, describeVariable, plain } from "./describe.ts";
import { nameAt } from "./name-at.ts";
import { MODIFIERS, type Knowledge } from "./suggestions.ts";

export interface Hover extends Range {
  markdown: string;
}

const MOST_LISTED = 12;

function describePool({ nodes }: Knowledge, id: string): string {
  const members = [...nodes.values()].filter(({ pools }) => pools.includes(id)).map(({ name }) => name);
  const more = members.length > MOST_LISTED ? ` and ${members.length - MOST_LISTED} more` : "";
  return `**${plain(id)}** · pool\n\n${plain(members.slice(0, MOST_LISTED).join(", ") + more)}`;
}

/** `before` is the text up to the name, which says whose stat it is. */
function describeName(known: Knowledge, { kind, id }: Named, before: string): string | undefined {
  const { declarations, nodes, assets } = known;
  const { variables, cast } = declarations;
  if (kind === "scene") return nodes.has(id) ? describeNode(nodes.get(id)!) : undefined;
  if (kind === "character") return cast.has(id) ? describeCharacter(cast.get(id)!) : undefined;
  if (kind === "pool") return describePool(known, id);
  if (kind === "value" || kind === "puzzle") return undefined;
  if (kind === "expression") return assets[`cast/${id.replace(".", "/")}`]?.replace(/.+/, plain);
  if (kind === "asset") return Object.hasOwn(assets, id) ? plain(assets[id]!) : undefined;
  const written = foldName(/([\p{L}\p{M}\p{N}_]+)\.$/u.exec(before)?.[1] ?? "");
  const owner = cast.has(written) ? written : [...cast.keys()][0];
  const variable = variables.get(kind === "stat" ? `${owner}.${id}` : id);
  if (!variable) return undefined;
  return describeVariable(written === "char" ? { ...variable, name: `char.${id}` } : variable, declarations);
}

/** The language's own words in a statement, each with its explanation. */
function wordsOfLanguage(statement: Statement, source: string): Hover[] {
  const found: Hover[] = [];
  const explain = ({ text, from, to }: Word, summaries: Record<string, string>): void => {
    const name = text.toLowerCase();
    if (Object.hasOwn(summaries, name)) found.push({ from, to, markdown: summaries[name]! });
  };
  const visit = (formula: Formula): void => {
    if (formula.kind === "call") explain(formula.name, FUNCTION_SUMMARIES);
    operandsOf(formula).forEach(visit);
  };

  if (statement.kind === "directive") {
    const { directive, from, args } = statement;
    found.push({ from, to: from + 1 + directive.name.length, markdown: describeDirective(directive) });
    for (const argument of Object.values(args)) if (argument?.kind === "formula") visit(argument.formula);
  }
  for (const modifier of statement.modifiers) {
    const to = modifier.from + 1 + modifier.kind.length;
    if (modifier.kind !== "kind")
      explain({ text: source.slice(modifier.from + 1, to), from: modifier.from, to }, MODIFIERS);
    if (modifier.kind === "if") visit(modifier.when);
  }
  walkProse(proseOf(statement)?.parts ?? [], (part) => {
    if (part.kind === "if") visit(part.when);
    if (part.kind !== "insert") return;
    visit(part.value);
    for (const filter of part.filters) explain(filter.name, FILTERS);
  });
  return found;
}

export function hoverAt(text: string, offset: number, known: Knowledge): Hover | undefined {
  const node = nodeRangeAt(text, offset);
  const name = nameAt(text, offset, known.declarations);
  if (name) {
    const markdown = describeName(known, name, text.slice(Math.max(0, name.from - 80), name.from));
    return markdown === undefined ? undefined : { from: name.from, to: name.to, markdown };
  }
  const tree = parseNode(text.slice(node.from, node.to), known.declarations.dialect);
  return allStatements(tree)
    .flatMap((statement) => wordsOfLanguage(statement, tree.source))
    .map(({ from, to, markdown }) => ({ from: node.from + from, to: node.from + to, markdown }))
    .find(({ from, to }) => from <= offset && offset < to);
}
