import { Doc } from "yjs";
import { BrowserLog } from "./browser-log.ts";
import { createBrowserStore } from "./browser-store.ts";
import { openCatalog } from "./catalog.ts";
import { createWorkspace } from "./create-workspace.ts";
import { refuseNewerState } from "./format.ts";
import { ProjectDocument } from "./project-document.ts";
import type { Workspace } from "./workspace.ts";

/** Opens a project of this browser's library. A failure is an error with a message for the writer. */
export async function openProject(id: string): Promise<Workspace> {
  const listing = await (await openCatalog()).get("projects", id);
  if (!listing) throw new Error("This browser has no such project. It may have been deleted.");
  refuseNewerState(`"${listing.title}"`, listing.format);
  const project = new ProjectDocument(new Doc());
  const log = await BrowserLog.open(id, project.doc);
  return createWorkspace(project, createBrowserStore(project, log, listing));
}
