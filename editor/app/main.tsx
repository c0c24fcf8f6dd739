import type { ReactNode } from "react";
import { createRoot } from "react-dom/client";
import { CannotOpen, KitProvider, Library, Opening, messageOf, startEditor } from "#ui";
import { BROWSER_SHELF, connectToServer, findServer, openProject, projectFromZip } from "#workspace";
import { teamProjectOf, teamShelf } from "#workspace";
import type { ProjectContent, Workspace } from "#workspace";
import { convertStory } from "./convert-story.ts";
import { PLUGIN_PARTS } from "./editor-parts.ts";
import { startCompileWorker, startPipeline } from "./start-pipeline.ts";
import { TEMPLATES, templatePath } from "./templates.ts";

const root = createRoot(document.querySelector("#root")!);
const server = findServer();
const isServedProject = server !== undefined && teamProjectOf(server) !== "";
const projectId = new URLSearchParams(location.search).get("project");

function show(screen: ReactNode): void {
  root.render(<KitProvider>{screen}</KitProvider>);
}

async function openEditor(opening: Promise<Workspace>): Promise<ReactNode> {
  const worker = startCompileWorker();
  const workerFailure = new Promise<never>((_, reject) => {
    worker.addEventListener("error", () => reject(new Error("Part of the editor could not be loaded.")));
  });
  const workspace = await opening;
  const pipeline = await Promise.race([startPipeline(workspace, worker), workerFailure]);
  return startEditor({ workspace, pipeline }, PLUGIN_PARTS);
}

async function loadTemplate(id: string): Promise<ProjectContent> {
  const response = await fetch(templatePath(id)).catch(() => undefined);
  if (!response?.ok)
    throw new Error("The template could not be loaded. Check your connection, and try again.");
  return projectFromZip(await response.blob());
}

async function firstScreen(): Promise<ReactNode> {
  if (isServedProject) return openEditor(connectToServer(server));
  if (projectId) return openEditor(openProject(projectId));
  const templates = TEMPLATES.map((template) => ({ ...template, load: () => loadTemplate(template.id) }));
  const shelf = server ? teamShelf(server) : BROWSER_SHELF;
  return <Library shelf={shelf} convert={convertStory} templates={templates} found={await shelf.list()} />;
}

function showFailure(error: unknown): void {
  const choices = [{ label: "Try again", run: () => location.reload() }];
  if (projectId)
    choices.unshift({ label: "Go to all projects", run: () => location.assign(location.pathname) });
  const title =
    isServedProject || projectId ? "This project cannot be opened" : "Your projects cannot be listed";
  show(<CannotOpen title={title} cause={messageOf(error)} choices={choices} />);
}

// A file that misses its drop zone would otherwise replace the editor in this tab.
for (const type of ["dragover", "drop"] as const) {
  addEventListener(type, (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
}

// A new link to the same project differs only after the "#", and the browser would not load it.
if (server) addEventListener("hashchange", () => location.reload());

show(<Opening />);
firstScreen().then(show, showFailure);
