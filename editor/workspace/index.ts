export type { FileEvent, SaveStatus, Unsubscribe, Workspace } from "./workspace.ts";
