import type { Text } from "#schemas";
import type { ShownOption, Span, StoryEvent } from "./events.ts";
import { placeOf } from "./machine.ts";
import type { Machine } from "./machine.ts";
import { plainText, renderText } from "./text.ts";

function render(machine: Machine, text: Text): Span[] {
  return renderText(text, machine.memory, machine.linked);
}

function describeOp(machine: Machine): StoryEvent {
  const { program } = machine.linked;
  const place = placeOf(machine);
  const op = program.nodes[machine.node]!.code[machine.pc]!;
  switch (op.op) {
    case "line":
      return {
        type: "line",
        place,
        id: op.id,
        speaker: op.speaker,
        expression: op.expression,
        spans: render(machine, op.text),
      };
    case "direct":
      if ("text" in op) {
        const args = { ...op.args, text: plainText(render(machine, op.text)) };
        return { type: "direction", place, name: op.name, args };
      }
      return { type: "direction", place, name: op.name, args: op.args };
    case "ask":
      return { type: "ask", place, id: op.id, variable: op.variable, spans: render(machine, op.text) };
    case "puzzle":
      return {
        type: "puzzle",
        place,
        id: op.id,
        puzzle: machine.linked.puzzle(op.puzzle)!,
        character: op.character,
      };
    case "choice": {
      const shown = [...machine.open, ...machine.locked].sort((a, b) => a - b);
      let chosen = 0;
      const options = shown.map((position): ShownOption => {
        const { id, text, kinds = [], at } = op.options[position]!;
        const index = machine.open[chosen] === position ? chosen++ : undefined;
        return { id, spans: render(machine, text), kinds, index, place: { node: place.node, at } };
      });
      return { type: "choice", place, options };
    }
    case "offer": {
      const options = machine.open.map((slot, index): ShownOption => {
        const { id, title } = program.nodes[slot]!;
        return { id, spans: render(machine, title), kinds: [], index, place: { node: id, at: 0 } };
      });
      return { type: "choice", place, options };
    }
    default:
      throw new Error(`A run cannot stop at "${op.op}".`);
  }
}

/** The event that a stopped machine stands at. Filling in its text may roll the dice. */
export function describe(machine: Machine): StoryEvent {
  if (machine.phase === "shown" || machine.phase === "choosing") return describeOp(machine);
  const place = placeOf(machine);
  if (machine.error) return { type: "error", place, ...machine.error };
  if (machine.phase === "over") return { type: "end", place };
  const { id, name, title } = machine.linked.program.nodes[machine.node]!;
  return { type: "ending", place, id, name, title: render(machine, title) };
}
