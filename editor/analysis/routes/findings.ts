import { isAwarded, walkExpr } from "#schemas";
import type { Op } from "#schemas";
import type { StoryPlace } from "#vm";
import { variablesSetBy } from "../ranges/changes.ts";
import { asIncrement, exprsOf } from "../story/expressions.ts";
import type { Model } from "../story/model.ts";
import type { Facts } from "./facts.ts";
import { titleOf } from "./reasons.ts";
import type { Reasons } from "./reasons.ts";

/** Something that a proof shows to be amiss. None is a guess, but there may be more than are found. */
export interface Finding {
  kind: "never-entered" | "never-shown" | "never-offered" | "never-read" | "never-set" | "trap";
  message: string;
  place?: StoryPlace;
  /** As project.yaml declares it: for a stat, without a character. */
  variable?: string;
}

function findUnseen(model: Model, facts: Facts, reasons: Reasons, slot: number): Finding[] {
  const node = model.nodes[slot]!;
  if (!facts.rangesAt(slot, 0)) {
    // Endings and dates have verdicts of their own.
    if (node.kind !== "scene") return [];
    const message = `"${titleOf(model, node)}" can never play: ${reasons.ofNode(slot)}.`;
    return [{ kind: "never-entered", message, place: { node: node.id, at: 0 } }];
  }
  const findings: Finding[] = [];
  const closedBodies = new Set<number>();
  let isReported = false;
  for (const [pc, op] of node.code.entries()) {
    const ranges = facts.rangesAt(slot, pc);
    if (ranges) isReported = false;
    const closed = ranges && op.op === "choice" ? op.options.filter((option) => !facts.canOffer(option)) : [];
    for (const { when, at, to } of closed) {
      closedBodies.add(to);
      findings.push({
        kind: "never-offered",
        message: `This option can never be taken: ${reasons.ofOption(when, ranges!)}.`,
        place: { node: node.id, at },
      });
    }
    if (ranges || isReported) continue;
    // One report serves a whole stretch, and a closed option's serves its body.
    isReported = closedBodies.has(pc);
    if (isReported || (op.op !== "line" && op.op !== "choice")) continue;
    findings.push({
      kind: "never-shown",
      message: `This can never show: ${reasons.ofOp(slot, pc)}.`,
      place: { node: node.id, at: op.at },
    });
    isReported = true;
  }
  return findings;
}

function findUnusedVariables(model: Model): Finding[] {
  const { program } = model.story;
  const { deciding, shown, sets } = exprsOf(program);
  const values = sets.map((op) => asIncrement(op)?.by ?? op.value);
  const declaredAs = new Map(
    program.variables.map(({ name, character }) => [
      name,
      character ? name.slice(character.length + 1) : name,
    ]),
  );
  const read = new Set<string | undefined>();
  for (const expr of [...deciding, ...shown, ...values]) {
    walkExpr(expr, (part) => {
      if (part.kind === "variable") read.add(declaredAs.get(part.name));
    });
  }
  const ops: Op[] = model.nodes.flatMap(({ code }) => code.filter(({ op }) => op !== "line"));
  const set = new Set(ops.flatMap((op) => variablesSetBy(model, op)).map((name) => declaredAs.get(name)));
  for (const { name, seen } of program.variables)
    if (seen !== undefined || program.rewarded?.includes(name) || isAwarded(program, name))
      set.add(declaredAs.get(name));
  for (const name of program.readByFeatures ?? []) read.add(declaredAs.get(name));
  const own = program.variables.filter(
    ({ name, character, setByPlayer }) => !setByPlayer && (character || !name.includes(".")),
  );

  return [...new Set(own.map(({ name }) => declaredAs.get(name)!))].flatMap((variable): Finding[] => {
    if (!read.has(variable))
      return [{ kind: "never-read", variable, message: `Nothing reads ${variable}, so it changes nothing.` }];
    return set.has(variable)
      ? []
      : [
          {
            kind: "never-set",
            variable,
            message: `Nothing sets ${variable}, so it keeps its starting value.`,
          },
        ];
  });
}

export function findFindings(model: Model, facts: Facts, reasons: Reasons): Finding[] {
  const traps = facts.traps().map((slot): Finding => {
    const node = model.nodes[slot]!;
    return {
      kind: "trap",
      message: `A player can be trapped in "${titleOf(model, node)}", with no way to finish.`,
      place: { node: node.id, at: 0 },
    };
  });
  const unseen = model.graph.order
    .toSorted((a, b) => a - b)
    .flatMap((slot) => findUnseen(model, facts, reasons, slot));
  return [...traps, ...unseen, ...findUnusedVariables(model)];
}
