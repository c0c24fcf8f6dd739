import { isScoreFile, resourcesOf } from "#schemas";
import type { BuildInput, BuildResult, Program } from "#schemas";
import { indexPage } from "./index-page.ts";
import { STORY_SCRIPT, storyScript } from "./story-script.ts";
import { usedAssets } from "./used-assets.ts";

/** A writer's notes on the cast may give the plot away, and no screen shows them. `texts` are for translators. */
function withoutNotes(program: Program): Program {
  return {
    ...program,
    cast: program.cast.map((character) => ({ ...character, about: undefined })),
    puzzles: program.puzzles.map((puzzle) => ({ ...puzzle, texts: undefined })),
    features: program.features?.map((feature) => ({ ...feature, texts: undefined })),
  };
}

/** Art and sound that the game never uses may be unreleased, so neither their files nor their names go out. */
function withoutUnused({ program, translations }: BuildInput): Program {
  const assets = usedAssets(program, translations);
  const paths = new Set(Object.values(assets));
  const scores = Object.entries(program.scores ?? {}).filter(([path]) => paths.has(path));
  return { ...program, assets, scores: Object.fromEntries(scores) };
}

/** A folder that plays from file:// or from any web server: classic scripts, and the assets as they are. */
export async function buildWeb(input: BuildInput): Promise<BuildResult> {
  const program = withoutUnused(input);
  const encoder = new TextEncoder();
  const resources = resourcesOf(program).map((name) => `puzzles/${name}`);
  const licenses = resources
    .filter((name) => name.endsWith(".js"))
    .map((name) => name.replace(/js$/, "licenses.txt"));
  const files = new Map<string, Uint8Array>([
    [
      "index.html",
      encoder.encode(indexPage(program, ["player.css", "player.js", ...resources, STORY_SCRIPT])),
    ],
    [
      STORY_SCRIPT,
      encoder.encode(storyScript({ ...withoutNotes(program), translations: [...input.translations] })),
    ],
  ]);
  for (const name of ["player.js", "player.css", "licenses.txt", ...resources, ...licenses])
    files.set(name, await input.readResource(`player/${name}`));
  for (const path of new Set(Object.values(program.assets))) {
    if (!isScoreFile(path)) files.set(path, await input.readAsset(path));
  }
  return { files, diagnostics: [] };
}
