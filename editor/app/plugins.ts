import type { Plugin } from "#schemas";
import { achievementsPlugin } from "../../plugins/achievements/index.ts";
import { glitchPlugin } from "../../plugins/glitch/index.ts";
import { jsonExport } from "../../plugins/export-json/index.ts";
import { mapExport } from "../../plugins/export-map/index.ts";
import { scriptExports } from "../../plugins/export-scripts/index.ts";
import { poetryPlugin } from "../../plugins/poetry/plugin.ts";
import { challengesPlugin } from "../../plugins/puzzle-challenges/index.ts";
import { timingPuzzle } from "../../plugins/puzzle-timing/index.ts";
import { lineArrangePuzzle } from "../../plugins/puzzle-line-arrange/index.ts";
import { meterMatchPuzzle } from "../../plugins/puzzle-meter-match/index.ts";
import { rhymeChainPuzzle } from "../../plugins/puzzle-rhyme-chain/index.ts";
import { erasurePuzzle } from "../../plugins/puzzle-erasure/index.ts";
import { exquisiteCorpsePuzzle } from "../../plugins/puzzle-exquisite-corpse/index.ts";
import { freeformPuzzle } from "../../plugins/puzzle-freeform/index.ts";
import { wordSelectPuzzle } from "../../plugins/puzzle-word-select/index.ts";
import { msx2Target } from "../../plugins/target-msx2/plugin.ts";
import { webTarget } from "../../plugins/target-web/index.ts";

/** The plugins that come with Scenewright, for the editor's worker and the command line. */
export const PLUGINS: Plugin[] = [
  webTarget,
  msx2Target,
  scriptExports,
  mapExport,
  jsonExport,
  poetryPlugin,
  wordSelectPuzzle,
  lineArrangePuzzle,
  meterMatchPuzzle,
  rhymeChainPuzzle,
  erasurePuzzle,
  exquisiteCorpsePuzzle,
  freeformPuzzle,
  timingPuzzle,
  achievementsPlugin,
  glitchPlugin,
  challengesPlugin,
];
