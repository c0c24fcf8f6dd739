// For the page.
export { connectToServer } from "./connect.ts";
export { contentOf } from "./content.ts";
export type { ProjectContent } from "./content.ts";
export {
  createProject,
  deleteProject,
  duplicateProject,
  listProjects,
  openProject,
  readProject,
  renameProject,
  requestPersistentStorage,
} from "./library.ts";
export { bindModel } from "./monaco-binding.ts";
export { findServer } from "./server-api.ts";
export type { ServerAddress } from "./server-api.ts";
export type {
  ApplyOptions,
  ChangeListener,
  FileEvent,
  Home,
  SaveStatus,
  Unsubscribe,
  Workspace,
} from "./workspace.ts";
export { projectFromZip, projectToZip } from "./zip.ts";

// For the server.
export { checkAsset } from "./check-changes.ts";
export { watchFiles } from "./file-events.ts";
export { EDITOR_STATE_FORMAT, refuseNewerProject, refuseNewerState } from "./format.ts";
export { lineEdits, spanningEdit } from "./line-edits.ts";
export { hasReached } from "./milestone.ts";
export { ProjectDocument } from "./project-document.ts";
export { API } from "./protocol.ts";
export type { ProjectInfo, SaveReport, SaveRequest } from "./protocol.ts";
