import { connectToServer, findServer, openProject, teamProjectOf } from "#workspace";
import type { Workspace } from "#workspace";
import { startCompileWorker, startPipeline } from "./start-pipeline.ts";
import { pluginSources } from "./third-party/plugin-sources.ts";

const server = findServer();
const projectId = new URLSearchParams(location.search).get("project");

function openWorkspace(): Promise<Workspace> | undefined {
  if (server && teamProjectOf(server) !== "") return connectToServer(server);
  return projectId ? openProject(projectId) : undefined;
}

async function start(): Promise<void> {
  const opening = openWorkspace();
  if (!opening) return (await import("./screens.tsx")).showLibrary(server);

  // Asked for now, so that the answer is there when the project is. A failure is met again then.
  pluginSources().catch(() => undefined);
  const worker = startCompileWorker();
  const workerFailure = new Promise<never>((_, reject) => {
    worker.addEventListener("error", () => reject(new Error("Part of the editor could not be loaded.")));
  });
  const compiling = opening.then(async (workspace) => ({
    workspace,
    pipeline: await startPipeline(workspace, worker),
  }));
  const project = Promise.race([compiling, workerFailure]);
  // A failure is shown once there is a screen to show it on.
  project.catch(() => undefined);
  // The interface loads while the worker compiles. Any sooner, and it would hold up the text on its way there.
  await opening.catch(() => undefined);
  await (await import("./screens.tsx")).showEditor(project, projectId !== null);
}

// A file that misses its drop zone would otherwise replace the editor in this tab.
for (const type of ["dragover", "drop"] as const) {
  addEventListener(type, (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
}

// A new link to the same project differs only after the "#", and the browser would not load it.
if (server) addEventListener("hashchange", () => location.reload());

start().catch(() => {
  document.querySelector("#root")!.textContent =
    "The editor could not be loaded. Reload the page to try again.";
});
