import {
  DEFAULT_DIALECT,
  allStatements,
  parseNode,
  type Directive,
  type DirectiveStatement,
  type Parameter,
} from "#language";
import { applyEdits, foldName, type Change } from "#schemas";
import { replaceRange, type ScriptNode } from "./script-node.ts";

/** A directive's arguments as script text, by parameter name. One that is not given is "". */
export type Arguments = Record<string, string>;

/** `line` is the statement's own text. */
export function argumentsOf({ directive, args, from }: DirectiveStatement, line: string): Arguments {
  const entries = directive.parameters.map(({ name }) => {
    const argument = args[name];
    if (argument?.kind === "word") return [name, argument.text];
    return [name, argument ? line.slice(argument.from - from, argument.to - from) : ""];
  });
  return Object.fromEntries(entries);
}

function writeArgument({ type, lead }: Parameter, value: string): string {
  let written = value;
  if (type === "expression") written = `(${value})`;
  if (type === "asset" && /\s|^@/.test(value)) written = `"${value}"`;
  return lead ? `${lead} ${written}` : written;
}

function readsAs(line: string, directive: Directive, wanted: Arguments): boolean {
  const dialect = { ...DEFAULT_DIALECT, directives: new Map([[foldName(directive.name), directive]]) };
  // The branch above gives an @else something to follow.
  const tree = parseNode(`== scene a\n${directive.hasBody ? "@if true\n" : ""}${line}`, dialect);
  const statement = allStatements(tree).at(-1);
  if (statement?.kind !== "directive" || tree.problems.length > 0 || statement.modifiers.length > 0)
    return false;
  const read = argumentsOf(statement, line);
  return directive.parameters.every(({ name }) => read[name] === (wanted[name] ?? ""));
}

/** Undefined while the arguments do not make a line that reads back as them, as when one is missing. */
export function writeDirective(directive: Directive, values: Arguments): string | undefined {
  const given = directive.parameters.filter(({ name }) => values[name]);
  const parts = given.map((parameter) => writeArgument(parameter, values[parameter.name]!));
  const line = [`@${directive.name}`, ...parts].join(" ");
  return readsAs(line, directive, values) ? line : undefined;
}

/** Keeps the line's own spacing where it can. Arguments that are not complete change nothing. */
export function setArguments(node: ScriptNode, statement: DirectiveStatement, values: Arguments): Change[] {
  const { from, directive, args, modifiers } = statement;
  const old = node.tree.source.slice(from, modifiers[0]?.from ?? statement.to).trimEnd();
  const edits = Object.entries(args).map(([name, argument]) => ({
    from: argument!.from - from,
    to: argument!.to - from,
    insert: values[name] ?? "",
  }));
  const spliced = applyEdits(old, edits);
  const keepsSpacing = edits.every(({ insert }) => insert) && readsAs(spliced, directive, values);
  const line = keepsSpacing ? spliced : writeDirective(directive, values);
  return line === undefined ? [] : replaceRange(node, { from, to: from + old.length }, line);
}
