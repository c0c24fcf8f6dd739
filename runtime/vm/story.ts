import { hasNewGamePlus, type Program } from "#schemas";
import { awarding } from "./awards.ts";
import { valuesAfter } from "./next-playthrough.ts";
import { takingOutcomes } from "./outcome.ts";
import { RuledStory } from "./ruled-story.ts";
import type { Rules } from "./rules.ts";

/** The rules that a program's kept variables and features call for. */
export function rulesFor(program: Program): Rules {
  const { awards = [], puzzleRules = [] } = program;
  return {
    sequel: hasNewGamePlus(program) ? valuesAfter : undefined,
    award: awards.length > 0 ? awarding(awards) : undefined,
    takeOutcome: puzzleRules.length > 0 ? takingOutcomes() : undefined,
  };
}

/** A `Program` made ready to play, with all that it uses. */
export class Story extends RuledStory {
  constructor(program: Program) {
    super(program, rulesFor(program));
  }
}
