/** The version of `.scenewright/`, of the browser's storage and of the document's layout. */
export const EDITOR_STATE_FORMAT = 1;

export function tooNew(what: string, format: number, newest: number): Error {
  return new Error(
    `${what} has format ${format}, and this version of Scenewright reads only up to format ${newest}. ` +
      "Update Scenewright to open it. Nothing was changed.",
  );
}

export function refuseNewerState(what: string, format: number): void {
  if (format > EDITOR_STATE_FORMAT) throw tooNew(what, format, EDITOR_STATE_FORMAT);
}
