import { DATES_POOL, headerLines } from "#compiler";
import { allStatements, escapeProse, parseNode, wordArgument, type Statement } from "#language";
import { applyChanges, foldName, type Change } from "#schemas";
import { setHeader } from "../statements/header.ts";
import { changesIn, isDirective, replaceRange, type ScriptNode } from "../statements/script-node.ts";
import { insertStatements, removeStatement } from "../statements/structure.ts";
import { EditRefused, editsBetween } from "../text-edits.ts";
import { poolOfHub, scriptNode, scriptNodes, type CompiledStory } from "./story.ts";

/** Where a line leaves a node. An `index` is into its summary's options or exits. */
export type Outlet = { node: string } & (
  | { kind: "next" }
  | { kind: "option" | "exit"; index: number }
  | { kind: "new-option"; text: string }
);

function statementAt(node: ScriptNode, line: number | undefined): Statement {
  const statement = allStatements(node.tree).find((candidate) => candidate.line === line);
  if (!statement) throw new EditRefused("That line of the scene has just been changed. Try again.");
  return statement;
}

/** The first statement after which nothing in this body plays. */
function closingOf(body: readonly Statement[]): Statement | undefined {
  return body.find(
    (statement) =>
      statement.modifiers.length === 0 &&
      (statement.kind === "jump" || isDirective(statement, "end", "return")),
  );
}

function lineTo(name: string): string {
  const pool = poolOfHub(name);
  if (pool === undefined) return `-> ${name}`;
  return `${pool === DATES_POOL ? "@offer" : "@draw"} ${pool}`;
}

/** The statement keeps its modifiers and, where the new target allows, its kind. */
function retarget(node: ScriptNode, statement: Statement, name: string): Change[] {
  const pool = poolOfHub(name);
  if (statement.kind === "jump") {
    if (pool === undefined) return replaceRange(node, statement.target, name);
    return replaceRange(node, { from: statement.from, to: statement.target.to }, lineTo(name));
  }
  const word =
    statement.kind === "directive" && (wordArgument(statement, "node") ?? wordArgument(statement, "pool"));
  if (!word) return replaceRange(node, statement, lineTo(name));
  const isCall = isDirective(statement, "call");
  const isToNode = pool === undefined && name !== "ending";
  if (isCall ? isToNode : pool !== undefined) return replaceRange(node, word, pool ?? name);
  return replaceRange(node, { from: statement.from, to: word.to }, isToNode ? `@call ${name}` : lineTo(name));
}

function leadOn(node: ScriptNode, parent: Statement | undefined, name: string): Change[] {
  const { body } = parent ?? node.tree;
  const closing = closingOf(body);
  // Play comes back from a pool, so the way on stays.
  if (closing && poolOfHub(name) === undefined) return retarget(node, closing, name);
  return insertStatements(
    node,
    { parent, index: closing ? body.indexOf(closing) : body.length },
    lineTo(name),
  );
}

/** It joins the node's last choice, or starts one where the node would have gone on. */
function addOption(node: ScriptNode, text: string, name: string): Change[] {
  const { body } = node.tree;
  const closing = closingOf(body);
  const played = closing ? body.slice(0, body.indexOf(closing)) : body;
  const last = played.findLastIndex(({ kind }) => kind === "option");
  const index = last < 0 ? played.length : last + 1;
  return insertStatements(node, { index }, `* ${escapeProse(text)}\n  ${lineTo(name)}`);
}

/** Makes an outlet lead to a node or a hub, in place of where it led before. */
export function connect(story: CompiledStory, outlet: Outlet, target: string): Change[] {
  const node = scriptNode(story, outlet.node);
  const { nodes } = story.snapshot;
  const { options, exits } = nodes.get(outlet.node)!;
  const name = nodes.get(target)?.name ?? target;
  switch (outlet.kind) {
    case "next":
      return leadOn(node, undefined, name);
    case "option":
      return leadOn(node, statementAt(node, options[outlet.index]?.at), name);
    case "exit":
      return retarget(node, statementAt(node, exits[outlet.index]?.at), name);
    case "new-option":
      return addOption(node, outlet.text, name);
  }
}

/** Removes the line of one exit. An option that it lay under stays. */
export function disconnect(story: CompiledStory, id: string, exit: number): Change[] {
  const node = scriptNode(story, id);
  return removeStatement(node, statementAt(node, story.snapshot.nodes.get(id)!.exits[exit]?.at));
}

/** One at a time and from the last, because each removal looks at the statements on both sides of it. */
function removeLines(story: CompiledStory, node: ScriptNode, lines: number[]): Change[] {
  let { source } = node.tree;
  for (const line of lines.toReversed()) {
    const alone = { ...node, from: 0, tree: parseNode(source, story.snapshot.declarations.dialect) };
    const changes = removeStatement(alone, statementAt(alone, line));
    source = applyChanges(new Map([[node.file, source]]), changes).get(node.file)!;
  }
  return changesIn(node, editsBetween(node.tree.source, source));
}

/** The other nodes that jump to or call any of these, with the lines on which they do. */
export function callersOf(
  { snapshot }: Pick<CompiledStory, "snapshot">,
  ids: readonly string[],
): Map<string, number[]> {
  const targets = new Set(ids);
  const callers = new Map<string, number[]>();
  for (const { id, exits } of snapshot.nodes.values()) {
    const inbound = exits.filter(
      ({ kind, target }) => (kind === "jump" || kind === "call") && targets.has(target),
    );
    if (inbound.length > 0 && !targets.has(id))
      callers.set(
        id,
        inbound.map(({ at }) => at),
      );
  }
  return callers;
}

export function disconnectCallers(story: CompiledStory, ids: readonly string[]): Change[] {
  const callers = callersOf(story, ids);
  return scriptNodes(story, callers.keys()).flatMap((node) =>
    removeLines(story, node, callers.get(foldName(node.tree.head!.name.text))!),
  );
}

export function setInPool(story: CompiledStory, id: string, pool: string, isMember: boolean): Change[] {
  const node = scriptNode(story, id);
  const { name, kind, pools } = story.snapshot.nodes.get(id)!;
  if (pools.includes(pool) === isMember) return [];
  if (kind === "date" && pool === DATES_POOL) {
    throw new EditRefused(`Every date is in the pool "${pool}". Make "${name}" a scene to take it out.`);
  }
  const lines = headerLines(node.tree, "pool");
  if (isMember) return setHeader(node, "pool", pool, lines.length);
  return lines.flatMap((line, index) =>
    foldName(wordArgument(line, "pool")!.text) === pool ? setHeader(node, "pool", false, index) : [],
  );
}
