import { previewPart } from "../preview/part.ts";
import { assetsPart } from "../assets/part.ts";
import { countsPart } from "../counts/part.tsx";
import { exportPart } from "../export/part.ts";
import { formsPart } from "../forms/part.ts";
import { mapPart } from "../graph/part.ts";
import { inspectorPart } from "../inspector/part.ts";
import { outlinePart } from "../outline/part.ts";
import { palettePart } from "../palette/part.ts";
import { problemsPart } from "../problems/part.ts";
import { routesPart } from "../routes/part.ts";
import { scriptPart } from "../script/part.ts";
import { searchPart } from "../search/part.ts";
import type { EditorPart } from "../state/index.ts";
import { timelinePart } from "../timeline/part.ts";
import { commentsPart } from "../comments/part.ts";
import { teamPart } from "../team/part.ts";
import { translationsPart } from "../translations/part.ts";
import { shellPart } from "./part.ts";

/** The editor's own parts, one a line. Plugins' parts are listed in editor/app/editor-parts.ts. */
export const CORE_PARTS: EditorPart[] = [
  palettePart,
  mapPart,
  outlinePart,
  searchPart,
  scriptPart,
  inspectorPart,
  formsPart,
  problemsPart,
  countsPart,
  assetsPart,
  translationsPart,
  exportPart,
  commentsPart,
  teamPart,
  shellPart,
  previewPart,
  routesPart,
  timelinePart,
];
