import type { CompiledProject, Compiler, SourceText } from "#compiler";
import type { BuildInput, BuildResult, Change, Plugin, Target, Translation } from "#schemas";

/** What only the page can fetch for the worker. */
export type Host = Pick<BuildInput, "readAsset" | "readResource">;

export interface JobContext {
  /** Includes every update that was made before the job was asked for. */
  project: CompiledProject;
  compiler: Compiler;
  plugins: readonly Plugin[];
  host: Host;
}

/**
 * Work that needs the whole project, and so runs in the worker. A layer adds its own by merging into this
 * interface (`declare module "#pipeline"`), and the worker's entry point lists what does each.
 */
export interface Jobs {
  build(args: { target: string; language?: string }): BuildResult;
  /** Stops the latest build at the next file that it reads. */
  cancelBuild(args: undefined): void;
  /** The changes that bring strings.csv up to date. */
  recordIds(args: undefined): Change[];
  listTargets(args: undefined): Omit<Target, "build">[];
  sourceTexts(args: undefined): SourceText[];
  /** Undefined if the locale is as this job last gave it, unless it is asked for afresh. */
  translation(args: { language: string; afresh: boolean }): { translation?: Translation } | undefined;
}

export type JobArgs<Name extends keyof Jobs> = Parameters<Jobs[Name]>[0];
export type JobResult<Name extends keyof Jobs> = ReturnType<Jobs[Name]>;

export type JobHandlers = {
  [Name in keyof Jobs]: (
    context: JobContext,
    args: JobArgs<Name>,
  ) => JobResult<Name> | Promise<JobResult<Name>>;
};
