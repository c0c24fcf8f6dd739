import type { ReactNode } from "react";
import { createRoot } from "react-dom/client";
import { CannotOpen, KitProvider, Library, Opening, messageOf, startEditor } from "#ui";
import type { Project } from "#ui";
import { BROWSER_SHELF, projectFromZip, teamShelf } from "#workspace";
import type { ProjectContent, ServerAddress } from "#workspace";
import { convertStory } from "./convert-story.ts";
import { PLUGIN_PARTS } from "./editor-parts.ts";
import { TEMPLATES, templatePath } from "./templates.ts";

const root = createRoot(document.querySelector("#root")!);
const TRY_AGAIN = { label: "Try again", run: (): void => location.reload() };
const ALL_PROJECTS = { label: "Go to all projects", run: (): void => location.assign(location.pathname) };

function show(screen: ReactNode): void {
  root.render(<KitProvider>{screen}</KitProvider>);
}

async function loadTemplate(id: string): Promise<ProjectContent> {
  const response = await fetch(templatePath(id)).catch(() => undefined);
  if (!response?.ok)
    throw new Error("The template could not be loaded. Check your connection, and try again.");
  return projectFromZip(await response.blob());
}

export async function showEditor(project: Promise<Project>, isInLibrary: boolean): Promise<void> {
  show(<Opening />);
  try {
    show(startEditor(await project, PLUGIN_PARTS));
  } catch (error) {
    const choices = isInLibrary ? [ALL_PROJECTS, TRY_AGAIN] : [TRY_AGAIN];
    show(<CannotOpen title="This project cannot be opened" cause={messageOf(error)} choices={choices} />);
  }
}

/** The projects of a team's server, or else of this browser. */
export async function showLibrary(server: ServerAddress | undefined): Promise<void> {
  const templates = TEMPLATES.map((template) => ({ ...template, load: () => loadTemplate(template.id) }));
  const shelf = server ? teamShelf(server) : BROWSER_SHELF;
  try {
    show(<Library shelf={shelf} convert={convertStory} templates={templates} found={await shelf.list()} />);
  } catch (error) {
    show(
      <CannotOpen title="Your projects cannot be listed" cause={messageOf(error)} choices={[TRY_AGAIN]} />,
    );
  }
}
