import { PROJECT_FILE } from "#schemas";
import type { LibraryProject } from "#schemas";
import { withOwnId, projectFromZip, readProject, renameProject, requestPersistentStorage } from "#workspace";
import type { ProjectContent, Shelf } from "#workspace";
import { downloadContent, reportLeftOut } from "../export/project-zip.ts";
import type { ConvertStory, DroppedFiles } from "../import/convert.ts";
import { confirm, prompt } from "../kit/index.ts";

/** A project to start from. */
export interface Template {
  id: string;
  title: string;
  description: string;
  load: () => Promise<ProjectContent>;
}

function keepStorage({ kind }: Shelf): void {
  // Firefox asks the writer first, and nothing needs to wait for the answer.
  if (kind === "browser") void requestPersistentStorage();
}

export async function startFrom(shelf: Shelf, template: Template, title: string): Promise<void> {
  keepStorage(shelf);
  const { texts, ...rest } = await template.load();
  const own = new Map(texts).set(PROJECT_FILE, withOwnId(texts.get(PROJECT_FILE) ?? ""));
  const { id } = await shelf.create({ ...rest, texts: own }, title);
  location.assign(shelf.addressOf(id));
}

export async function importZip(shelf: Shelf, zip: File): Promise<void> {
  keepStorage(shelf);
  const content = await projectFromZip(zip).catch((error: Error) => {
    throw new Error(`${zip.name} was not imported. ${error.message}`, { cause: error });
  });
  await shelf.create(content);
  reportLeftOut(content, "The import");
}

export async function importOtherStory(
  shelf: Shelf,
  files: DroppedFiles,
  convert: ConvertStory,
): Promise<void> {
  keepStorage(shelf);
  await (await import("../import/new-project.ts")).importAsProject(shelf, files, convert);
}

export async function downloadCopy(shelf: Shelf, project: LibraryProject): Promise<void> {
  await downloadContent(await readProject(shelf, project.id), project.title);
}

export async function askToRename(shelf: Shelf, project: LibraryProject): Promise<void> {
  const title = await prompt({
    title: "Rename project",
    label: "Title",
    value: project.title,
    action: "Rename",
  });
  if (title !== undefined) await renameProject(shelf, project.id, title);
}

export async function askToDelete(shelf: Shelf, project: LibraryProject): Promise<void> {
  const isSure = await confirm({
    title: `Delete "${project.title}"?`,
    message: "This cannot be undone. Unless you have downloaded a copy, this browser has the only one.",
    action: "Delete",
    danger: true,
    isFinal: true,
  });
  if (isSure) await shelf.remove?.(project.id);
}
