import {
  EditRefused,
  insertBlock,
  insertStatements,
  moveStatement,
  removeStatement,
  type ScriptNode,
  type Slot,
} from "#edits";
import type { Statement } from "#language";
import { foldName, type Change, type NodeKind } from "#schemas";
import { applyNow } from "../../forms/controls/apply.ts";
import { getProject, select } from "../../state/index.ts";
import { refresh } from "./follow.ts";
import { slotAfter, slotAtEnd } from "./moves.ts";
import { ORIGIN, indexOfBeat, statementOf, useInspector, type InspectorState, type Spot } from "./store.ts";

type Focus = InspectorState["focus"];

export function editNode(plan: (node: ScriptNode) => Change[]): void {
  refresh();
  applyNow(() => {
    const { node } = useInspector.getState();
    if (!node) throw new EditRefused("This scene is no longer in the script.");
    return plan(node);
  });
  refresh();
}

function currentStatement(key: number): Statement {
  const statement = statementOf(useInspector.getState(), key);
  if (!statement) throw new EditRefused("This beat is no longer in the script.");
  return statement;
}

export function editBeat(key: number, plan: (node: ScriptNode, statement: Statement) => Change[]): void {
  editNode((node) => plan(node, currentStatement(key)));
}

/** Highlights a beat, here and in the other panels. */
export function activate(key: number | undefined, focus?: Focus): void {
  useInspector.setState({ active: key, focus, ...(focus === "form" && { open: key }) });
  const state = useInspector.getState();
  const name = state.node?.tree.head?.name.text;
  const at = statementOf(state, key)?.line;
  if (name && at !== undefined) select({ node: foldName(name), at }, ORIGIN);
}

/** For a plan whose first change puts lines in: makes the first of them the active beat. */
function placeLines(plan: (node: ScriptNode) => Change[], focus: Focus): void {
  let offset: number | undefined;
  editNode((node) => {
    const changes = plan(node);
    const [placed, ...others] = changes.filter((change) => change.kind === "edit");
    if (!placed) return changes;
    const above = others.filter(({ from }) => from < placed.from);
    offset = above.reduce(
      (at, { from, to, insert }) => at + insert.length - (to - from),
      placed.from - node.from,
    );
    return changes;
  });
  const { beats, statements } = useInspector.getState();
  if (offset !== undefined) activate(beats[statements.findIndex(({ from }) => from > offset!)]?.key, focus);
}

function slotAt(node: ScriptNode, { key, inside }: Spot, script: string): Slot {
  const statement = key === undefined ? undefined : currentStatement(key);
  return statement && !inside ? slotAfter(node, statement, script) : slotAtEnd(node, statement, script);
}

export function addBeat(spot: Spot, script: string, focus: Focus = "form"): void {
  useInspector.setState({ draft: undefined, open: undefined, tab: "beats" });
  placeLines((node) => insertStatements(node, slotAt(node, spot, script), script), focus);
}

export function moveBeat(
  key: number,
  where: (node: ScriptNode, statement: Statement) => Slot | undefined,
): void {
  placeLines((node) => {
    const statement = currentStatement(key);
    const slot = where(node, statement);
    return slot ? moveStatement(node, statement, slot) : [];
  }, "row");
}

export function removeBeat(key: number): void {
  const index = indexOfBeat(useInspector.getState(), key);
  editBeat(key, removeStatement);
  const { beats } = useInspector.getState();
  useInspector.setState({ open: undefined });
  activate((beats[index] ?? beats.at(-1))?.key, "row");
}

/** Writes an empty node below the one that is shown. */
export function createNode(name: string, kind: NodeKind): void {
  editNode((node) => [insertBlock(getProject().workspace.files(), node.file, `== ${kind} ${name}`, node)]);
}
