import type { Op, Program } from "#schemas";
import { Story, createRenamer, plainText, restoreRun, saveRun } from "#vm";
import type { Restored, Run } from "#vm";
import { StoryGraph, type Edge } from "./story/graph.ts";

/** A place in the old story where a save would not resume exactly in the new one. */
export interface SaveRisk {
  outcome: "restarts" | "refused";
  /** The old story's node, and what stood there. */
  scene: string;
  place: string;
  /** The id of the node that starts again, or that is gone. */
  node: string;
}

export interface SavesReport {
  /** How many places a save can be at, or have a call under way at. */
  places: number;
  risks: SaveRisk[];
  /** Variables whose saved values the new story has no place for. */
  lostVariables: string[];
  /** The game has another id, so it would not find its players' saves at all. */
  formerId?: string;
}

const STOPS = new Set<Op["op"]>(["line", "choice", "offer", "ask", "puzzle"]);
const CALLS = new Set<Op["op"]>(["call", "draw", "offer"]);

function describeOp(op: Op, run: Run): string {
  if (op.op === "choice") return `the choice of "${plainText(run.render(op.options[0]?.text ?? ""))}"`;
  if ("text" in op) return `"${plainText(run.render(op.text))}"`;
  if (op.op === "puzzle") return `@puzzle ${op.puzzle}`;
  return `@${op.op} ${"pool" in op ? op.pool : ""}${"node" in op ? op.node : ""}`;
}

/** Saves the old story at each place, by the game's own rules, and loads each save in the new one. */
export function checkSaves(released: Program, present: Program): SavesReport {
  const [before, after] = [new Story(released), new Story(present)];
  const { incoming, outgoing, start } = new StoryGraph(before);
  const run = before.start();
  const saved = saveRun(run);
  const firstStop = (node: number): number => released.nodes[node]!.code.findIndex(({ op }) => STOPS.has(op));

  function load(node: number, pc: number, call?: Edge): Restored {
    const { entry } = run.machine;
    const caller = call && { node: call.from, pc: call.pc, entry, caller: undefined, depth: 1 };
    Object.assign(run.machine, { node, pc, caller, phase: "shown" });
    return restoreRun(after, saveRun(run));
  }
  /** Whether a save inside a call is let down by the call itself. */
  function loadCall(call: Edge): Restored | undefined {
    const restored = load(call.to, firstStop(call.to), call);
    if (restored.resumed === "at-node-start") return restored.depth === 0 ? restored : undefined;
    const caller = rename("scene", released.nodes[call.from]!.id);
    return restored.resumed === "never" && restored.node === caller ? restored : undefined;
  }

  const rename = createRenamer(present, saved);
  const report: SavesReport = {
    places: 0,
    risks: [],
    lostVariables: released.variables
      .map(({ name }) => name)
      .filter((name) => after.linked.variableSlot(rename("variable", name)) < 0),
    formerId: released.id === present.id ? undefined : released.id,
  };
  for (const [slot, node] of released.nodes.entries()) {
    const isUnchanged =
      JSON.stringify(node.code) === JSON.stringify(after.node(rename("scene", node.id))?.code);
    const ways = incoming[slot]!;
    // A line that has moved is followed only outside a call, so a node is tried in each way that it is entered.
    const call = isUnchanged ? undefined : ways.find((edge) => CALLS.has(edge.op.op) && !loadCall(edge));
    const isJumpedTo = slot === start || !call || ways.some(({ op }) => !CALLS.has(op.op));
    for (const [pc, op] of node.code.entries()) {
      if (!STOPS.has(op.op) && !CALLS.has(op.op)) continue;
      report.places++;
      const tries = CALLS.has(op.op)
        ? outgoing[slot]!.filter((edge) => edge.pc === pc)
            .slice(0, 1)
            .map(loadCall)
        : [];
      if (STOPS.has(op.op) && !isUnchanged)
        tries.push(isJumpedTo ? load(slot, pc) : undefined, call && load(slot, pc, call));
      const failed = tries.find((restored) => restored && restored.resumed !== "exactly");
      if (!failed || failed.resumed === "exactly") continue;
      const outcome = failed.resumed === "never" ? "refused" : "restarts";
      report.risks.push({ outcome, scene: node.name, place: describeOp(op, run), node: failed.node });
    }
  }
  return report;
}
