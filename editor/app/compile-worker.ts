import { expose } from "comlink";
import { findUses, planRename } from "#edits";
import { CORE_JOBS, CompileSession } from "#pipeline";
import type { JobHandlers } from "#pipeline";
import { CHALLENGE_JOBS } from "../../plugins/puzzle-challenges/editor/jobs.ts";
import { BALANCE_JOBS } from "../../plugins/poetry/balance/jobs.ts";
import { MSX2_JOBS } from "../../plugins/target-msx2/ui/jobs.ts";
import { unusedFiles } from "../../plugins/target-web/index.ts";
import { PLUGINS } from "./plugins.ts";
import { loadInWorker } from "./third-party/load-in-worker.ts";

const JOBS: JobHandlers = {
  ...CORE_JOBS,
  ...BALANCE_JOBS,
  ...CHALLENGE_JOBS,
  ...MSX2_JOBS,
  findUses: ({ project, plugins }, named) => findUses(project, plugins, named),
  planRename,
  unusedFiles: ({ project }) => unusedFiles(project),
};

expose(new CompileSession(PLUGINS, JOBS, loadInWorker));
