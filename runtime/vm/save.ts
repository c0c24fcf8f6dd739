import type { SavedMemory, SavedRun } from "#schemas";
import { anchorsAt } from "./anchors.ts";
import { Counts } from "./counts.ts";
import type { LinkedProgram } from "./linked-program.ts";
import type { Frame } from "./machine.ts";
import type { Memory } from "./memory.ts";
import type { Run } from "./run.ts";

/** With `later`, only what differs from that. Every call under way holds a state, and most of each is the same. */
function saveMemory({ program, onceIds }: LinkedProgram, memory: Memory, later?: Memory): SavedMemory {
  const { values, visits, used, random, playthrough } = memory;
  const none = new Counts();
  return {
    values: program.variables.flatMap(({ name }, slot): SavedMemory["values"] =>
      values[slot] === later?.values[slot] ? [] : [[name, values[slot]!]],
    ),
    visits: visits
      .differences(later?.visits ?? none)
      .map((slot) => [program.nodes[slot]!.id, visits.get(slot)]),
    used: used
      .differences(later?.used ?? none)
      .map((slot) => onceIds[slot]!)
      .sort(),
    random,
    playthrough: playthrough === later?.playthrough ? undefined : playthrough,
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
  let later = machine.memory;
  type Position = Omit<Frame, "depth">;
  for (let frame: Position | undefined = machine; frame?.entry; frame = frame.caller) {
    const node = linked.program.nodes[frame.node]!;
    const isPending = frame !== machine || phase === "shown" || phase === "choosing";
    frames.push({
      node: node.id,
      at: isPending ? anchorsAt(node, frame.pc) : [],
      entry: saveMemory(linked, frame.entry, later),
      isPartial: true,
    });
    later = frame.entry;
  }
  return {
    frames: frames.reverse(),
    memory: saveMemory(linked, { ...machine.memory, random: machine.randomBefore }),
    finished: phase === "ending" || phase === "over" ? phase : undefined,
    ending: machine.ending,
    retired: linked.program.renames.map(({ kind, from }) => `${kind} ${from}`),
  };
}
