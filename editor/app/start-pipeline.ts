import { Pipeline } from "#pipeline";
import type { Workspace } from "#workspace";

/** Call this first: the worker loads while the project does. */
export function startCompileWorker(): Worker {
  return new Worker(new URL("./compile-worker.ts", import.meta.url), { type: "module" });
}

async function readResource(path: string): Promise<Uint8Array> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`The editor's file ${path} could not be loaded.`);
  return new Uint8Array(await response.arrayBuffer());
}

/** Compiles the workspace, and keeps compiling it as it changes. */
export async function startPipeline(workspace: Workspace, worker: Worker): Promise<Pipeline> {
  const readAsset = async (path: string): Promise<Uint8Array> =>
    new Uint8Array(await (await workspace.readAsset(path)).arrayBuffer());
  const pipeline = new Pipeline(worker, workspace.files(), { readAsset, readResource });
  workspace.onChange((events) => pipeline.update(events));
  await pipeline.settled();
  return pipeline;
}
