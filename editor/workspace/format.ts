import { parseDocument } from "yaml";
import { PROJECT_FILE, PROJECT_FORMAT } from "#schemas";

/** The version of `.scenewright/`, of the browser's storage and of the document's layout. */
export const EDITOR_STATE_FORMAT = 1;

function tooNew(what: string, format: number, newest: number): Error {
  return new Error(
    `${what} has format ${format}, and this version of Scenewright reads only up to format ${newest}. ` +
      "Update Scenewright to open it. Nothing was changed.",
  );
}

export function refuseNewerState(what: string, format: number): void {
  if (format > EDITOR_STATE_FORMAT) throw tooNew(what, format, EDITOR_STATE_FORMAT);
}

export function refuseNewerProject(projectYaml = ""): void {
  const format = Number(parseDocument(projectYaml).get("format"));
  if (format > PROJECT_FORMAT) throw tooNew(PROJECT_FILE, format, PROJECT_FORMAT);
}
