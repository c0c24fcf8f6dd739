import { PROJECT_FILE } from "#schemas";
import type { LibraryProject } from "#schemas";
import { connectToServer } from "./connect.ts";
import { contentOf } from "./content.ts";
import type { ProjectContent } from "./content.ts";
import { createProject, deleteProject, listProjects } from "./library.ts";
import { openProject } from "./open-project.ts";
import type { ServerAddress } from "./server-api.ts";
import { createTeamProject, listTeamProjects, ownersAddress } from "./team-api.ts";
import { titleIn, withTitle } from "./project-settings.ts";
import type { Workspace } from "./workspace.ts";

/** A list of projects: this browser's, or a team's. Each failure is an error with a message for the writer. */
export interface Shelf {
  kind: "browser" | "team";
  /** The most recently changed comes first. */
  list(): Promise<LibraryProject[]>;
  /** With `title`, that replaces the one in project.yaml. */
  create(content: ProjectContent, title?: string): Promise<LibraryProject>;
  open(id: string): Promise<Workspace>;
  addressOf(id: string): string;
  remove?: (id: string) => Promise<void>;
}

export const BROWSER_SHELF: Shelf = {
  kind: "browser",
  list: listProjects,
  create: createProject,
  open: openProject,
  addressOf: (id) => `?project=${id}`,
  remove: deleteProject,
};

export function teamShelf(server: ServerAddress): Shelf {
  return {
    kind: "team",
    list: () => listTeamProjects(server),
    create: (content, title) => createTeamProject(server, content, title),
    open: (id) => connectToServer(ownersAddress(server, id)),
    addressOf: (id) => ownersAddress(server, id).href,
  };
}

export async function readProject(shelf: Shelf, id: string): Promise<ProjectContent> {
  const workspace = await shelf.open(id);
  return contentOf(workspace).finally(() => workspace.close());
}

export async function duplicateProject(shelf: Shelf, id: string): Promise<LibraryProject> {
  const content = await readProject(shelf, id);
  return shelf.create(content, `${titleIn(content.texts.get(PROJECT_FILE))} (copy)`);
}

/** A project's name is the title in its project.yaml. */
export async function renameProject(shelf: Shelf, id: string, title: string): Promise<void> {
  const workspace = await shelf.open(id);
  try {
    const text = withTitle(workspace.text(PROJECT_FILE) ?? "", title);
    workspace.apply([{ kind: "create", file: PROJECT_FILE, text }]);
  } finally {
    await workspace.close();
  }
  const status = workspace.status();
  if (status.state === "failed") throw new Error(`The project could not be renamed. ${status.cause}`);
}
