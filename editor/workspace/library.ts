import { Doc } from "yjs";
import { PROJECT_FILE, messageOf } from "#schemas";
import type { LibraryProject } from "#schemas";
import { BrowserLog, deleteBrowserLog } from "./browser-log.ts";
import { DURABLE, keysOf, openCatalog } from "./catalog.ts";
import type { ProjectContent } from "./content.ts";
import { EDITOR_STATE_FORMAT } from "./format.ts";
import { newId } from "./new-id.ts";
import { ProjectDocument } from "./project-document.ts";
import { refuseNewerProject, titleIn, withTitle } from "./project-settings.ts";

// The projects that live in this browser. Each failure is an error with a message for the writer.

/** The most recently changed comes first. */
export async function listProjects(): Promise<LibraryProject[]> {
  const projects = await (await openCatalog()).getAll("projects");
  return projects.sort((a, b) => b.changed - a.changed);
}

/** With `title`, that replaces the one in project.yaml. */
export async function createProject(content: ProjectContent, title?: string): Promise<LibraryProject> {
  const texts = new Map(content.texts);
  refuseNewerProject(texts.get(PROJECT_FILE));
  if (title !== undefined) texts.set(PROJECT_FILE, withTitle(texts.get(PROJECT_FILE) ?? "", title));
  const id = newId();
  const listing = {
    format: EDITOR_STATE_FORMAT,
    id,
    title: titleIn(texts.get(PROJECT_FILE)),
    changed: Date.now(),
  };

  const catalog = await openCatalog();
  const project = new ProjectDocument(new Doc());
  const log = await BrowserLog.open(id, project.doc);
  try {
    project.doc.transact(() => {
      for (const [file, text] of texts) project.write(file, text);
      for (const file of content.assets.keys()) project.assets.set(file, newId());
    });
    await log.flush();
    // It is listed last, so the list never shows half a project.
    const transaction = catalog.transaction(["assets", "projects"], "readwrite", DURABLE);
    await Promise.all([
      ...Array.from(content.assets, ([file, blob]) =>
        transaction.objectStore("assets").put(blob, [id, file]),
      ),
      transaction.objectStore("projects").put(listing),
      transaction.done,
    ]);
    return listing;
  } catch (error) {
    await deleteBrowserLog(id);
    throw new Error(`The project could not be saved. ${messageOf(error)}`, { cause: error });
  } finally {
    await log.close();
  }
}

export async function deleteProject(id: string): Promise<void> {
  const transaction = (await openCatalog()).transaction(["assets", "history", "projects"], "readwrite");
  await Promise.all([
    transaction.objectStore("projects").delete(id),
    transaction.objectStore("assets").delete(keysOf(id)),
    transaction.objectStore("history").delete(keysOf(id)),
    transaction.done,
  ]);
  await deleteBrowserLog(id);
}

/** Asks the browser not to clear the library when it runs short of space. Gives whether it agreed. */
export async function requestPersistentStorage(): Promise<boolean> {
  return "storage" in navigator && navigator.storage.persist();
}
