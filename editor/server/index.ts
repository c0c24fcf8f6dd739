export { readFolder } from "./read-folder.ts";
export { serveFolder } from "./serve-folder.ts";
export type { FolderServer, ServeOptions } from "./serve-folder.ts";
export { writeTextFile } from "./write-file.ts";
export { serveTeam } from "./team/serve-team.ts";
export type { TeamOptions, TeamServer } from "./team/serve-team.ts";
