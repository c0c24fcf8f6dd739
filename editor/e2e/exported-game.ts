import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { scenewright } from "./command.ts";

/** Exports a project with the built command, and gives the file:// address of its page. */
export function exportGame(project: string, out: string): string {
  const { status, stderr } = scenewright("build", project, "--target", "web", "--out", out);
  if (status !== 0) throw new Error(stderr);
  return pathToFileURL(join(out, "index.html")).href;
}
