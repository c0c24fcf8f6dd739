import { Doc } from "yjs";
import { openCatalog } from "./catalog.ts";
import { createWorkspace } from "./create-workspace.ts";
import { refuseNewerState } from "./format.ts";
import { ProjectDocument } from "./project-document.ts";
import { fetchProjectInfo } from "./server-api.ts";
import type { ServerAddress } from "./server-api.ts";
import { ServerStore } from "./server-store.ts";
import type { Workspace } from "./workspace.ts";

/** Opens the project that a server holds. A failure is an error with a message for the writer. */
export async function connectToServer(server: ServerAddress): Promise<Workspace> {
  // Opened while the document is on its way. The store asks for it again, and reports a failure then.
  openCatalog().catch(() => undefined);
  const info = await fetchProjectInfo(server);
  refuseNewerState("The server's document", info.format);
  const project = new ProjectDocument(new Doc());
  const store = new ServerStore(project, server, info);
  try {
    await store.load();
  } catch (error) {
    await store.close();
    throw error;
  }
  return createWorkspace(project, store);
}
