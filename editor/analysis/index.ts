export { describeChain } from "./routes/chain.ts";
export type { Finding } from "./routes/findings.ts";
export { ROUTES_BUDGET, analyseRoutes, findRouteTo, findRoutes } from "./routes/routes.ts";
export type { NodeVerdict, RoutesOptions, RoutesReport } from "./routes/routes.ts";
export type { Verdict } from "./routes/solver.ts";
export { PUZZLE_SKILLS } from "./simulation/players.ts";
export type { PlayerStyle, PuzzleSkill } from "./simulation/players.ts";
export { RUNS_SIDE_BY_SIDE, Simulation } from "./simulation/simulate.ts";
export type { Odds, Recorder, SimulationOptions } from "./simulation/simulate.ts";
export type { Route } from "./story/model.ts";
export { auditStory } from "./audit/audit.ts";
export type { Audit, AuditItem, Status } from "./audit/audit.ts";
export { PACING_RUNS, checkPacing } from "./audit/pacing.ts";
export type { PacingBreach } from "./audit/pacing.ts";
export { finish } from "./finish.ts";
export type { Timeline, TimelineEntry } from "./playback/timeline.ts";
export { checkSaves } from "./saves.ts";
export type { SavesReport } from "./saves.ts";
export { AnalysisSession } from "./session.ts";
export type { TaskArgs, TaskResult, Tasks } from "./session.ts";
export { SECONDS_A_CHOICE, SECONDS_A_PUZZLE, WORDS_A_MINUTE, spreadOf } from "./simulation/figures.ts";
export { survey } from "./simulation/survey.ts";
export type { Survey } from "./simulation/survey.ts";
export type { CoverageReport } from "./tests/coverage.ts";
export { recordRoute } from "./tests/record.ts";
export { runTests } from "./tests/run-tests.ts";
export type { TestResult, TestsReport } from "./tests/run-tests.ts";
export { poolOdds } from "./pool-odds.ts";
export { canEverHold } from "./can-hold.ts";
export { reviewReach } from "./review/reach.ts";
export { reviewChanges } from "./review/review.ts";
export type { ReachChanges, SceneChange, StoryChanges } from "./review/types.ts";
export {
  describeDeclaration,
  describeLine,
  describeReach,
  describeScene,
  hasChanges,
} from "./review/wording.ts";
