import { expose } from "comlink";
import { CORE_JOBS, CompileSession } from "#pipeline";
import type { JobHandlers } from "#pipeline";
import { PLUGINS } from "./plugins.ts";

const JOBS: JobHandlers = {
  ...CORE_JOBS,
};

expose(new CompileSession(PLUGINS, JOBS));
