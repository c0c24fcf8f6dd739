import type { EditorPart } from "../state/index.ts";
import { shellPart } from "./part.ts";

/** The editor's own parts, one a line. Plugins' parts are listed in editor/app/editor-parts.ts. */
export const CORE_PARTS: EditorPart[] = [
  // The palette lists commands in this order.
  shellPart,
];
