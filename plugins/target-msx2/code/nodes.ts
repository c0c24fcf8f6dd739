import { ArtCatalogue } from "#game";
import type { Op, Option, ProgramNode } from "#schemas";
import { writeAssignment } from "./assignment.ts";
import type { Context } from "./context.ts";
import { ACTOR, STATE } from "./format.ts";
import { nodeLabel, writeMenu, writePool } from "./lists.ts";
import type { Item } from "./lists.ts";
import { writeAsk, writePuzzle } from "./prompts.ts";
import { far, word } from "./script.ts";
import { speakerLabel, writeDirection, writeEntrance } from "./stage.ts";
import { endLabel, errorLabel, writeFinale } from "./system.ts";
import { writeText, writeValue } from "./values.ts";

/** The label of an op in the same node. */
type Target = (index: number) => string;

function writeFlagOp({ script, memory }: Context, op: "test_flag" | "set_flag", id: string): void {
  const { address, mask } = memory.flag(id);
  script.op(op, word(address), mask);
}

function writeLine(context: Context, { speaker, expression, text }: Op & { op: "line" }): void {
  const { script, declared, program } = context;
  const character = speaker === undefined ? undefined : declared.character(speaker);
  // Lines with the same speaker and expression share what comes before their words.
  const lead = script.routine(`lead ${character?.id ?? ""} ${expression ?? ""}`, () => {
    if (character && ArtCatalogue.of(program).hasSprites(character))
      writeEntrance(context, character.id, ACTOR.speaks, expression);
    script.op("store_far", word(STATE.speaker), far(character && speakerLabel(context, character)));
  });
  script.op("gosub", far(lead));
  script.op("checkpoint");
  writeText(context, text);
  script.op("say");
}

function itemOf(context: Context, { id, text, to, when, once, locked }: Option, target: Target): Item {
  const item = { text, locked, when: when && (() => writeValue(context, when)), action: target(to) };
  if (!once) return item;
  return {
    ...item,
    unless: () => writeFlagOp(context, "test_flag", id),
    action() {
      writeFlagOp(context, "set_flag", id);
      context.script.op("jump", far(target(to)));
    },
  };
}

function endingsLabel(context: Context): string {
  const { script, program } = context;
  return script.section("endings", () => {
    script.setByte(STATE.depth, 0);
    for (const id of program.endings) {
      const when = program.nodes.find((node) => node.id === id)?.when;
      if (when) writeValue(context, when);
      script.op(when ? "jump_if" : "jump", far(nodeLabel(id)));
    }
    script.op("jump", far(errorLabel(context, "no-ending")));
  });
}

function writeOp(context: Context, op: Op, target: Target, runOut: string): void {
  const { script } = context;
  switch (op.op) {
    case "line":
      return writeLine(context, op);
    case "choice":
      script.op("checkpoint");
      writeMenu(
        context,
        "choose",
        op.options.map((option) => itemOf(context, option, target)),
      );
      return script.op("jump", far(target(op.to)));
    case "goto":
      return script.op("jump", far(target(op.to)));
    case "unless":
      writeValue(context, op.when);
      return script.op("jump_unless", far(target(op.to)));
    case "once":
      writeFlagOp(context, "test_flag", op.id);
      script.op("jump_if", far(target(op.to)));
      return writeFlagOp(context, "set_flag", op.id);
    case "set":
      return writeAssignment(context, op.variable, op.value);
    case "jump":
      script.setByte(STATE.depth, 0);
      return script.op("jump", far(nodeLabel(op.node)));
    case "ending":
      return script.op("jump", far(endingsLabel(context)));
    case "call":
      return script.op("call", far(nodeLabel(op.node)));
    case "draw":
    case "offer":
      return writePool(context, op);
    case "return":
      return script.op("jump", far(runOut));
    case "end":
      return script.op("jump", far(endLabel(context)));
    case "direct":
      return writeDirection(context, op);
    case "ask":
      return writeAsk(context, op);
    case "puzzle":
      return writePuzzle(context, op);
  }
}

export function writeNode(context: Context, node: ProgramNode): void {
  const { script, memory, settings } = context;
  const target: Target = (index) => `${node.id} at ${index}`;
  const counter = memory.visits.get(node.id);
  script.op("lap");
  if (counter !== undefined) script.op("count", word(counter));
  for (const [index, op] of node.code.entries()) {
    script.mark(target(index));
    writeOp(context, op, target, target(node.code.length));
  }
  script.mark(target(node.code.length));
  if (node.kind === "ending") return writeFinale(context, settings.labels.the_end, node.title);
  script.op("leave");
  script.op("jump", far(endLabel(context)));
}
