import type { Op } from "#schemas";

/** What a node's code can do, whatever its variables hold. */
export interface Flow {
  /** It can reach its end or a `@return`. */
  runsOut: boolean;
  /** It can wait for the player, or end the game. */
  canStop: boolean;
  /** The jumps, calls and pools that can be reached. */
  exits: Op[];
}

export function successors(op: Op, index: number): number[] {
  switch (op.op) {
    case "choice": {
      const starts = op.options.map(({ to }) => to);
      return op.options.every(({ when, once }) => when || once) ? [...starts, op.to] : starts;
    }
    case "goto":
      return [op.to];
    case "unless":
    case "once":
      return [index + 1, op.to];
    case "jump":
    case "ending":
    case "return":
    case "end":
      return [];
    default:
      return [index + 1];
  }
}

const STOPS = new Set<Op["op"]>(["choice", "offer", "puzzle", "ask", "end"]);
const EXITS = new Set<Op["op"]>(["jump", "ending", "call", "draw", "offer"]);

/** `comesBack` says whether a called node can return. */
export function traceFlow(code: readonly Op[], comesBack: (node: string) => boolean = () => true): Flow {
  const flow: Flow = { runsOut: false, canStop: false, exits: [] };
  // Ops only ever go forward, so one pass finds all that can be reached.
  const reached = new Uint8Array(code.length + 1);
  reached[0] = 1;
  for (let index = 0; index < code.length; index++) {
    const op = code[index]!;
    if (!reached[index]) continue;
    if (op.op === "line") {
      reached[index + 1] = 1;
      continue;
    }
    flow.runsOut ||= op.op === "return";
    flow.canStop ||= STOPS.has(op.op);
    if (EXITS.has(op.op)) flow.exits.push(op);
    if (op.op === "call" && !comesBack(op.node)) continue;
    for (const next of successors(op, index)) reached[next] = 1;
  }
  flow.runsOut ||= reached[code.length] === 1;
  return flow;
}
