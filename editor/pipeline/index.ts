export type { JobArgs, JobResult, Host, JobContext, JobHandlers, Jobs } from "./jobs.ts";
export { Pipeline } from "./pipeline.ts";
export { CORE_JOBS, CompileSession } from "./session.ts";
export type { NodePlace, Snapshot } from "./snapshot.ts";
