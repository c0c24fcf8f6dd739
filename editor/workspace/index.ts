// For the page.
export { connectToServer } from "./connect.ts";
export { contentOf } from "./content.ts";
export type { ProjectContent } from "./content.ts";
export type { AnchorPlace } from "./anchors.ts";
export { commentChanges } from "./add-comment.ts";
export { readThreads } from "./comments.ts";
export type { Remark, Thread } from "./comments.ts";
export { requestPersistentStorage } from "./library.ts";
export { openProject } from "./open-project.ts";
export { newId } from "./new-id.ts";
export { ROLE_LIMITS, allows } from "./roles.ts";
export { BROWSER_SHELF, duplicateProject, readProject, renameProject, teamShelf } from "./shelf.ts";
export type { Shelf } from "./shelf.ts";
export { invite, listInvitations, ownersAddress, revokeInvitation } from "./team-api.ts";
export { fileNameFor, titleIn, withOwnId } from "./project-settings.ts";
export { bindModel } from "./monaco-binding.ts";
export { LONGEST_SNAPSHOT_NAME, filesOfSnapshot, snapshotOf } from "./history/history.ts";
export type { ProjectHistory, SnapshotInfo } from "./history/history.ts";
export { openHistory } from "./history/open-history.ts";
export { restoreAll } from "./history/restore.ts";
export { fetchPlugins, findServer, teamAddress, teamProjectOf } from "./server-api.ts";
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
export { EDITOR_STATE_FORMAT, refuseNewerState } from "./format.ts";
export { refuseNewerProject } from "./project-settings.ts";
export { lineEdits, spanningEdit } from "./line-edits.ts";
export { hasReached } from "./milestone.ts";
export { ProjectDocument } from "./project-document.ts";
export { API } from "./protocol.ts";
export type { Invitation, PeopleReport, Person, ProjectInfo, SaveReport, TabRequest } from "./protocol.ts";
