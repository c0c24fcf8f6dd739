export { formatValue } from "./evaluate.ts";
export type { ShownOption, Span, StoryErrorCode, StoryEvent, StoryPlace } from "./events.ts";
export { fitValue } from "./memory.ts";
export { personaOf, traitOf } from "./persona.ts";
export { nextState, roll, seedState } from "./random.ts";
export { createRenamer } from "./renames.ts";
export { restoreRun } from "./restore.ts";
export type { Restored } from "./restore.ts";
export { Run } from "./run.ts";
export { saveRun } from "./save.ts";
export { MAX_CALL_DEPTH, MAX_STEPS, SHOWING_OPS } from "./step.ts";
export { RuledStory } from "./ruled-story.ts";
export type { StartOptions } from "./ruled-story.ts";
export { Story, rulesFor } from "./story.ts";
export { applyFilters, categoryOf, hasEffects, plainText } from "./text.ts";

// For analysis, which watches a run from inside.
export { linkExpr } from "./evaluate.ts";
export type { Evaluator } from "./evaluate.ts";
export type { Machine, Tracer } from "./machine.ts";
export { tidyNumber } from "./numbers.ts";
export type { Memory } from "./memory.ts";
export { endingValues, valuesAfter } from "./next-playthrough.ts";
export type { Rules, Values } from "./rules.ts";
