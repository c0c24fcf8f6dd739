import { ArtCatalogue } from "#game";
import { foldName, isScoreFile, resourcesOf } from "#schemas";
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

function pick<Value>(
  record: Record<string, Value> = {},
  keeps: (key: string) => boolean,
): Record<string, Value> {
  return Object.fromEntries(Object.entries(record).filter(([key]) => keeps(key)));
}

/** What `player.labels` can give a title to. */
function labelKeys(program: Program): Set<string> {
  const packs = ArtCatalogue.of(program).packs.map((pack) => `packs/${pack}`);
  return new Set([...Object.keys(program.assets), ...packs]);
}

/** Art and sound that the game never uses may be unreleased, so neither their files nor their names go out. */
function withoutUnused({ program, translations }: BuildInput): Program {
  const assets = usedAssets(program, translations);
  const paths = new Set(Object.values(assets));
  const [all, used] = [program, { ...program, assets }].map(labelKeys);
  const isKept = (key: string): boolean => used!.has(foldName(key)) || !all!.has(foldName(key));
  const keptLabels = (labels: Record<string, string>): Record<string, string> =>
    pick(labels, (id) => isKept(id.replace(/^gallery\./, "")));
  return {
    ...program,
    assets,
    scores: pick(program.scores, (path) => paths.has(path)),
    player: { ...program.player, labels: pick(program.player.labels, isKept) },
    labels: program.labels && keptLabels(program.labels),
    translations: translations.map((one) => ({ ...one, labels: keptLabels(one.labels) })),
  };
}

/** The assets that are files in an export. A score is a part of the story's script. */
export function assetFiles({ assets }: Program): string[] {
  return [...new Set(Object.values(assets))].filter((path) => !isScoreFile(path));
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
    [STORY_SCRIPT, encoder.encode(storyScript(withoutNotes(program)))],
  ]);
  for (const name of ["player.js", "player.css", "licenses.txt", ...resources, ...licenses])
    files.set(name, await input.readResource(`player/${name}`));
  for (const path of assetFiles(program)) files.set(path, await input.readAsset(path));
  return { files, diagnostics: [] };
}
