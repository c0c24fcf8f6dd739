import { expressionsIn, expressionsOf } from "#schemas";
import type { Complaint, Op, ProgramNode } from "#schemas";
import { leftOut, overBudget } from "../diagnostics.ts";
import { LIST_LENGTH, OPTION_COLUMNS } from "../limits.ts";
import type { Profile } from "../profile.ts";
import { measureText } from "../text/measure.ts";
import { checkAssignment, checkFormula } from "./formula.ts";
import { checkStrictCondition, checkStrictEffect } from "./strict.ts";
import { checkBox, checkRow } from "./text.ts";

export interface Finding extends Complaint {
  /** The line, counted from the node's "==" line. */
  at: number;
  /** For a line that is too long, its widest reading. */
  overflowing?: string;
}

/** What other nodes and the settings ask of a node. */
export interface NodeRole {
  isOffered: boolean;
  isStrict: boolean;
}

const LEFT_OUT: Partial<Record<string, string>> = {
  effect: "The MSX2 shows no effects, and passes over this line.",
  screen: "The MSX2 has no extra screens, and passes over this line.",
  voice: "The MSX2 plays no recordings, and passes over this line.",
  ambience: "The MSX2 plays no ambience, and passes over this line.",
};

function on(at: number, complaints: Complaint[]): Finding[] {
  return complaints.map((complaint) => ({ ...complaint, at }));
}

function checkOp(op: Op, profile: Profile): Finding[] {
  switch (op.op) {
    case "line":
      return on(op.at, checkBox(op.text, profile, profile.settings.paging)).map((found) =>
        found.code === "msx2-text-overflow"
          ? { ...found, overflowing: measureText(op.text, profile.declared).text }
          : found,
      );
    case "ask":
      return on(op.at, checkBox(op.text, profile));
    case "choice": {
      const found = op.options.flatMap(({ at, text }) =>
        on(at, checkRow("This option", text, OPTION_COLUMNS, profile)),
      );
      if (op.options.length <= LIST_LENGTH) return found;
      return [
        ...found,
        ...on(op.at, [overBudget(`A choice on the MSX2 has at most ${LIST_LENGTH} options.`)]),
      ];
    }
    case "set":
      return on(op.at, checkAssignment(op.variable, op.value, profile));
    case "direct": {
      const cause =
        "text" in op ? "No page hosts an MSX2 game, so it passes over this line." : LEFT_OUT[op.name];
      const stops = Object.values(op.args).some((value) => value === null || value === "none");
      return cause && !stops ? on(op.at, [leftOut(cause)]) : [];
    }
    default:
      return [];
  }
}

function checkStrict(op: Op, { declared }: Profile): Finding[] {
  if (op.op === "set") return on(op.at, checkStrictEffect(op.variable, op.value, declared));
  if (op.op === "unless") return on(op.at, checkStrictCondition(op.when));
  if (op.op !== "choice") return [];
  return op.options.flatMap(({ at, when }) => (when ? on(at, checkStrictCondition(when)) : []));
}

function checkHeader(node: ProgramNode, role: NodeRole, profile: Profile): Complaint[] {
  const formulas = [...expressionsIn(node.title), ...(node.when ? [node.when] : [])];
  return [
    ...formulas.flatMap((expr) => checkFormula(expr, profile)),
    ...(role.isOffered
      ? checkRow("This node's title is an option. It", node.title, OPTION_COLUMNS, profile)
      : []),
    ...(node.kind === "ending" && !role.isOffered ? checkBox(node.title, profile) : []),
    ...(role.isStrict && node.when ? checkStrictCondition(node.when) : []),
  ];
}

export function checkNode(node: ProgramNode, role: NodeRole, profile: Profile): Finding[] {
  const inBody = node.code.flatMap((op) => [
    ...checkOp(op, profile),
    ...expressionsOf(op).flatMap(({ expr, at }) => on(at, checkFormula(expr, profile))),
    ...(role.isStrict ? checkStrict(op, profile) : []),
  ]);
  return [...on(0, checkHeader(node, role, profile)), ...inBody];
}
