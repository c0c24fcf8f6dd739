import type { SavedMemory, SavedRun } from "#schemas";
import { anchorsAt } from "./anchors.ts";
import type { LinkedProgram } from "./linked-program.ts";
import type { Frame } from "./machine.ts";
import type { Memory } from "./memory.ts";
import type { Run } from "./run.ts";

function saveMemory({ program, onceIds }: LinkedProgram, memory: Memory): SavedMemory {
  return {
    values: program.variables.map(({ name }, slot) => [name, memory.values[slot]!]),
    visits: memory.visits.entries().map(([slot, count]) => [program.nodes[slot]!.id, count]),
    used: memory.used
      .entries()
      .map(([slot]) => onceIds[slot]!)
      .sort(),
    random: memory.random,
    playthrough: memory.playthrough,
  };
}

/**
 * Records a run that stands at a line, a choice, a question, a puzzle or the end. A stage direction has no
 * id, so a run that is saved at one resumes at the start of its node.
 */
export function saveRun({ machine }: Run): SavedRun {
  const { linked, phase } = machine;
  if (!machine.canSave) throw new Error("This run was started with canSave: false.");

  const frames: SavedRun["frames"] = [];
  type Position = Omit<Frame, "depth">;
  for (let frame: Position | undefined = machine; frame?.entry; frame = frame.caller) {
    const node = linked.program.nodes[frame.node]!;
    const isPending = frame !== machine || phase === "shown" || phase === "choosing";
    frames.push({
      node: node.id,
      at: isPending ? anchorsAt(node, frame.pc) : [],
      entry: saveMemory(linked, frame.entry),
    });
  }
  return {
    frames: frames.reverse(),
    memory: saveMemory(linked, { ...machine.memory, random: machine.randomBefore }),
    finished: phase === "ending" || phase === "over" ? phase : undefined,
    ending: machine.ending,
    retired: linked.program.renames.map(({ kind, from }) => `${kind} ${from}`),
  };
}
