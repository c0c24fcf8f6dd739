import { plainText } from "#vm";
import type { Run, Story, StoryPlace } from "#vm";
import { whyNot } from "../story/show-expression.ts";

export interface HiddenOption {
  id: string;
  text: string;
  reason: string;
  place: StoryPlace;
}

function hiddenInPool(story: Story, run: Run, pool: string): HiddenOption[] {
  const { nodes } = story.program;
  const { open } = run.machine;
  const first = nodes[open[0]!]!;
  return story.linked
    .pool(pool)
    .filter(({ slot }) => !open.includes(slot))
    .map(({ slot }) => {
      const { id, title, once, when, priority } = nodes[slot]!;
      let reason = `"${plainText(run.render(first.title))}" comes first, by its priority`;
      if (when && (run.evaluate(when) !== true || priority <= first.priority)) reason = whyNot(when, run);
      if (once && run.visits(id) > 0) reason = "it plays only once, and has played";
      return { id, text: plainText(run.render(title)), reason, place: { node: id, at: 0 } };
    });
}

/** The options that cannot be taken at the choice where a run stands. */
export function hiddenOptions(story: Story, run: Run): HiddenOption[] {
  const { phase, node: slot, pc, open, memory } = run.machine;
  const node = story.program.nodes[slot];
  const op = phase === "choosing" ? node?.code[pc] : undefined;
  if (op?.op === "offer") return hiddenInPool(story, run, op.pool);
  if (!node || op?.op !== "choice") return [];
  return op.options.flatMap(({ id, text, at, when, once }, index) => {
    if (open.includes(index)) return [];
    const isUsed = once && memory.used.get(story.linked.onceSlot(id)) > 0;
    const reason = isUsed || !when ? "it can be taken only once, and has been" : whyNot(when, run);
    return { id, text: plainText(run.render(text)), reason, place: { node: node.id, at } };
  });
}
