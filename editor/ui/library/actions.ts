import type { LibraryProject } from "#schemas";
import {
  createProject,
  deleteProject,
  projectFromZip,
  readProject,
  renameProject,
  requestPersistentStorage,
  type ProjectContent,
} from "#workspace";
import { downloadContent, reportLeftOut } from "../export/project-zip.ts";
import { confirm, prompt } from "../kit/index.ts";

/** A project to start from. */
export interface Template {
  id: string;
  title: string;
  description: string;
  load: () => Promise<ProjectContent>;
}

export function addressOf(project: LibraryProject): string {
  return `?project=${project.id}`;
}

function keepStorage(): void {
  // Firefox asks the writer first, and nothing needs to wait for the answer.
  void requestPersistentStorage();
}

export async function startFrom(template: Template, title: string): Promise<void> {
  keepStorage();
  location.assign(addressOf(await createProject(await template.load(), title)));
}

export async function importZip(zip: File): Promise<void> {
  keepStorage();
  const content = await projectFromZip(zip).catch((error: Error) => {
    throw new Error(`${zip.name} was not imported. ${error.message}`, { cause: error });
  });
  await createProject(content);
  reportLeftOut(content, "The import");
}

export async function downloadCopy(project: LibraryProject): Promise<void> {
  await downloadContent(await readProject(project.id), project.title);
}

export async function askToRename(project: LibraryProject): Promise<void> {
  const title = await prompt({
    title: "Rename project",
    label: "Title",
    value: project.title,
    action: "Rename",
  });
  if (title !== undefined) await renameProject(project.id, title);
}

export async function askToDelete(project: LibraryProject): Promise<void> {
  const isSure = await confirm({
    title: `Delete "${project.title}"?`,
    message: "This cannot be undone. Unless you have downloaded a copy, this browser has the only one.",
    action: "Delete",
    danger: true,
  });
  if (isSure) await deleteProject(project.id);
}
