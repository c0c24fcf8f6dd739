import type { Expr, Program, ProgramNode } from "#schemas";
import { Domain } from "./ranges/domain.ts";
import { proveRanges } from "./ranges/prove.ts";
import { modelOf } from "./story/model.ts";

/** For each condition, false if it is proved to hold at no point of any playthrough. */
export function canEverHold(program: Program, conditions: readonly Expr[]): boolean[] {
  // Only what a story's conditions read is followed, so these go on nodes that nothing leads to.
  const watchers = conditions.map((when, index): ProgramNode => {
    const id = ` ${index}`;
    return { id, name: id, kind: "scene", title: id, when, priority: 0, code: [] };
  });
  const model = modelOf({ ...program, nodes: [...program.nodes, ...watchers] });
  const domain = new Domain(model);
  const facts = proveRanges(model, domain);
  const states = new Set([domain.atStart()]);
  for (const [node, { code }] of program.nodes.entries()) {
    for (let pc = 0; pc <= code.length; pc++) {
      const ranges = facts.rangesAt(node, pc);
      if (ranges) states.add(ranges);
    }
  }
  const all = [...states];
  return conditions.map((when) => all.some((ranges) => domain.assume(when, true, ranges)));
}
