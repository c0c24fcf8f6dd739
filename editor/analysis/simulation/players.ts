import { foldName } from "#schemas";
import type { Run, Story } from "#vm";
import type { LoopWatch } from "./loop-watch.ts";

export const PUZZLE_SKILLS = ["random", "novice", "casual", "expert"] as const;
export type PuzzleSkill = (typeof PUZZLE_SKILLS)[number];

export interface PlayerStyle {
  /** The id of a character. This player takes the option that does most for them. */
  pursue?: string;
  skill?: PuzzleSkill;
}

/** Each skill makes some tries at a puzzle and keeps the one of this rank, counted from the best. */
const TRIES: Record<Exclude<PuzzleSkill, "random">, { tries: number; rank: number }> = {
  novice: { tries: 3, rank: 2 },
  casual: { tries: 3, rank: 1 },
  expert: { tries: 5, rank: 0 },
};

/** How well a run stands with a character: their number stats, and the scenes that were spent with them. */
function standingWith(story: Story, id: string): (run: Run) => number {
  const character = story.character(id);
  if (!character) throw new Error(`Nobody in the cast is called "${id}".`);
  const { variables, nodes } = story.program;
  const own = variables.filter((variable) => variable.character === character.id && "min" in variable);
  // Where some stats have levels, those are the relationship, and the rest is book-keeping.
  const ladders = own.filter((variable) => "levels" in variable);
  const stats = (ladders.length > 0 ? ladders : own).map(({ name }) => story.linked.variableSlot(name));
  const scenes = nodes.flatMap(({ partner }, slot) =>
    partner !== undefined && foldName(partner) === foldName(id) ? slot : [],
  );
  return ({ machine: { memory } }) => {
    const points = stats.reduce((total, slot) => total + Number(memory.values[slot]), 0);
    return scenes.reduce((total, slot) => total + Math.min(1, memory.visits.get(slot)), points);
  };
}

function bestOption(
  run: Run,
  options: number,
  standing: (run: Run) => number,
  dice: (count: number) => number,
  loops: LoopWatch,
): number {
  const values = Array.from({ length: options }, (_, index) => {
    const copy = run.copy();
    copy.machine.trace = undefined;
    copy.choose(index);
    loops.skipToChoice(copy);
    return standing(copy);
  });
  const top = values.reduce((most, value) => Math.max(most, value));
  const best = [...values.keys()].filter((index) => values[index] === top);
  return best[dice(best.length)]!;
}

/** Picks among `options`, from 0, with the dice of its own playthrough. */
export type SimulatedPlayer = (run: Run, options: number, dice: (count: number) => number) => number;

export function createPlayer(
  story: Story,
  { pursue, skill = "random" }: PlayerStyle,
  loops: LoopWatch,
): SimulatedPlayer {
  const standing = pursue === undefined ? undefined : standingWith(story, pursue);
  if (!standing && skill === "random") return (_, options, dice) => dice(options);
  return (run, options, dice) => {
    const op = story.program.nodes[run.machine.node]!.code[run.machine.pc]!;
    if (op.op !== "puzzle") return standing ? bestOption(run, options, standing, dice, loops) : dice(options);
    if (skill === "random") return dice(options);
    const scoreOf = (index: number): number =>
      Number(
        story.puzzle(op.puzzle)!.outcomes[index]!.sets.find(({ variable }) => variable === "poem.score")
          ?.value ?? -index,
      );
    const { tries, rank } = TRIES[skill];
    return Array.from({ length: tries }, () => dice(options)).sort((a, b) => scoreOf(b) - scoreOf(a))[rank]!;
  };
}
