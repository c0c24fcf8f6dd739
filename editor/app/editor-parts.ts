import type { EditorPart } from "#ui";

/** What plugins add to the editor's window, one a line. */
export const PLUGIN_PARTS: EditorPart[] = [];
