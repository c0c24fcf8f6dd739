// By its file, so that the page does not load the compiler before it starts the worker.
import { Pipeline } from "../pipeline/pipeline.ts";
import { isScriptFile } from "#schemas";
import type { Workspace } from "#workspace";
import { pluginSources } from "./third-party/plugin-sources.ts";

/** How long the writer has to pause before strings.csv catches up. */
const RECORD_AFTER_MS = 1500;

/** Call this first: the worker loads while the project does. */
export function startCompileWorker(): Worker {
  return new Worker(new URL("./compile-worker.ts", import.meta.url), { type: "module" });
}

async function readResource(path: string): Promise<Uint8Array> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`The editor's file ${path} could not be loaded.`);
  return new Uint8Array(await response.arrayBuffer());
}

/** Writes the ids of lines to strings.csv after edits made here, and never for a change from elsewhere. */
function keepIdsRecorded(workspace: Workspace, pipeline: Pipeline): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const record = async (): Promise<void> => {
    const { version } = pipeline;
    const changes = await pipeline.ask("recordIds", undefined);
    if (pipeline.version !== version) schedule();
    else if (changes.length > 0) workspace.apply(changes, { undoable: false });
  };
  const schedule = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => void record(), RECORD_AFTER_MS);
  };
  workspace.onChange((events, _source, isLocal) => {
    if (isLocal && events.some(({ file }) => isScriptFile(file))) schedule();
  });
}

/** Compiles the workspace, and keeps compiling it as it changes. */
export async function startPipeline(workspace: Workspace, worker: Worker): Promise<Pipeline> {
  const readAsset = async (path: string): Promise<Uint8Array> =>
    new Uint8Array(await (await workspace.readAsset(path)).arrayBuffer());
  const plugins = await pluginSources();
  const pipeline = new Pipeline(worker, workspace.files(), { readAsset, readResource }, plugins);
  workspace.onChange((events) => pipeline.update(events));
  keepIdsRecorded(workspace, pipeline);
  await pipeline.opened;
  return pipeline;
}
