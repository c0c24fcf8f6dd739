export type { Finding } from "./routes/findings.ts";
export { ROUTES_BUDGET, analyseRoutes, findRouteTo, findRoutes } from "./routes/routes.ts";
export type { NodeVerdict, RoutesOptions, RoutesReport } from "./routes/routes.ts";
export type { Verdict } from "./routes/solver.ts";
export { PUZZLE_SKILLS } from "./simulation/players.ts";
export type { PlayerStyle, PuzzleSkill } from "./simulation/players.ts";
export { Simulation } from "./simulation/simulate.ts";
export type { Odds, Recorder, SimulationOptions } from "./simulation/simulate.ts";
export type { Route } from "./story/model.ts";
