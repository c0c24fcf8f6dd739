import {
  isDirective,
  isElse,
  siblingsAt,
  slotOf,
  takesBody,
  unitOf,
  type ScriptNode,
  type Slot,
} from "#edits";
import type { Statement } from "#language";

// Where each move by keyboard or menu takes a statement. Undefined if it cannot go that way.

function homeOf(
  { tree }: ScriptNode,
  statement: Statement,
): Slot & { siblings: readonly Statement[]; end: number } {
  const unit = unitOf(tree, statement);
  const slot = slotOf(tree, unit[0]!);
  return { ...slot, siblings: siblingsAt(tree, slot), end: slot.index + unit.length };
}

/** Only an option stops between two options: anything else there would cut the choice in two. */
function cutsChoice(statement: Statement, siblings: readonly Statement[], index: number): boolean {
  const fitsBetween = statement.kind === "option" || statement.kind === "separator";
  return !fitsBetween && siblings[index - 1]?.kind === "option" && siblings[index]?.kind === "option";
}

export function slotOutside(node: ScriptNode, statement: Statement, direction: 1 | -1 = 1): Slot | undefined {
  const { parent } = homeOf(node, statement);
  if (!parent) return undefined;
  const outer = homeOf(node, parent);
  let index = direction > 0 ? outer.end : outer.index;
  while (cutsChoice(statement, outer.siblings, index)) index += direction;
  return { parent: outer.parent, index };
}

function slotBeside(node: ScriptNode, statement: Statement, direction: 1 | -1): Slot | undefined {
  const { parent, siblings, ...home } = homeOf(node, statement);
  let index = direction > 0 ? home.end + 1 : home.index - 1;
  if (index < 0 || index > siblings.length) return slotOutside(node, statement, direction);
  while (isElse(siblings[index]) || cutsChoice(statement, siblings, index)) index += direction;
  return { parent, index };
}

export function slotAbove(node: ScriptNode, statement: Statement): Slot | undefined {
  return slotBeside(node, statement, -1);
}

export function slotBelow(node: ScriptNode, statement: Statement): Slot | undefined {
  return slotBeside(node, statement, 1);
}

export function slotInside(node: ScriptNode, statement: Statement): Slot | undefined {
  const { siblings, index } = homeOf(node, statement);
  const parent = siblings[index - 1];
  return parent && takesBody(parent) ? { parent, index: parent.body.length } : undefined;
}

// Where a new beat goes, given its script.

const PART_OF_A_CHOICE = /^(\* |---$)/;

export function slotAfter({ tree }: ScriptNode, statement: Statement, script: string): Slot {
  const slot = slotOf(tree, statement);
  const siblings = siblingsAt(tree, slot);
  let index = slot.index + 1;
  // Anything but an option goes below the whole choice, which it would otherwise cut in two.
  const skipsOptions = statement.kind === "option" && !PART_OF_A_CHOICE.test(script);
  while (skipsOptions && siblings[index]?.kind === "option") index++;
  return { ...slot, index };
}

function leavesForGood(statement: Statement | undefined): boolean {
  const leaves = statement?.kind === "jump" || isDirective(statement, "end", "return");
  return leaves && statement?.modifiers.length === 0;
}

/** The last place in a body that play reaches. A scene's first background or music is set before its first line. */
export function slotAtEnd({ tree }: ScriptNode, parent: Statement | undefined, script: string): Slot {
  const { body } = parent ?? tree;
  const setting = /^@(background|music) /.exec(script)?.[1];
  if (!parent && setting && !body.some((other) => isDirective(other, setting))) return { index: 0 };
  const end = body.length - (leavesForGood(body.at(-1)) ? 1 : 0);
  const choiceStart = body.slice(0, end).findLastIndex(({ kind }) => kind !== "option") + 1;
  const allLeave = body.slice(choiceStart, end).every((option) => leavesForGood(option.body.at(-1)));
  // A jump below a choice is where play goes when no option can be offered.
  const mayFollow = PART_OF_A_CHOICE.test(script) || /^(->|@end|@return)/.test(script);
  return { parent, index: allLeave && !mayFollow ? choiceStart : end };
}
