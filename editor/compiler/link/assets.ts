import { canonicalLanguage, comparePaths, foldName, mediaTypeOf } from "#schemas";
import { keepLatest } from "../memo.ts";
import type { Declarations } from "../types.ts";

const SOUND_FOLDERS = /^(music|ambience|sounds|voice)\//;
const VERSIONS_FOLDER = /^(?:packs|voice)\/[^/]+\//;

/** "assets/Music/Rain.mp3" has the key "music/rain". */
export function assetKey(path: string): string {
  return foldName(path.slice("assets/".length, path.lastIndexOf(".")));
}

function isRightKind(key: string, path: string): boolean {
  return SOUND_FOLDERS.test(key) === mediaTypeOf(path)?.startsWith("audio/");
}

/** Paths by asset key. Of two files with one key the first counts, unless only the other is of the right kind. */
export function indexAssets(paths: Iterable<string>): Map<string, string> {
  const index = new Map<string, string>();
  for (const path of [...paths].sort(comparePaths)) {
    const key = assetKey(path);
    const first = index.get(key);
    if (first === undefined || (!isRightKind(key, first) && isRightKind(key, path))) index.set(key, path);
  }
  return index;
}

const versionsFolders = keepLatest((index: ReadonlyMap<string, string>): string[] => [
  ...new Set([...index.keys()].flatMap((key) => VERSIONS_FOLDER.exec(key) ?? [])),
]);

/** "music/act1/night/rain" is also "music/night/rain" and "music/rain". The first file counts, and a dub comes last. */
const byShorterKey = keepLatest((index: ReadonlyMap<string, string>): Map<string, string> => {
  const dubs = versionsFolders(index).filter(
    (folder) => folder.startsWith("voice/") && canonicalLanguage(folder.split("/")[1]!),
  );
  const originals = new Map<string, string>();
  const dubbed = new Map<string, string>();
  for (const [key, path] of index) {
    const paths = dubs.some((dub) => key.startsWith(dub)) ? dubbed : originals;
    const [folder, ...rest] = key.split("/");
    for (let skipped = 1; skipped < rest.length; skipped++) {
      const shorter = [folder, ...rest.slice(skipped)].join("/");
      if (!paths.has(shorter)) paths.set(shorter, path);
    }
  }
  return new Map([...dubbed, ...originals]);
});

/** The file for a key. A sprite may lie in its first presentation's folder, and anything else in any subfolder. */
export function findAsset(
  index: ReadonlyMap<string, string>,
  key: string,
  { cast }: Declarations,
): string | undefined {
  const exact = index.get(key);
  if (exact !== undefined) return exact;
  const [folder, ...rest] = key.split("/");
  if (folder === "cast") {
    const presentation = cast.get(rest[0]!)?.presentations?.[0];
    return presentation && index.get(`cast/${rest[0]}/${foldName(presentation.id)}/${rest[1]}`);
  }
  return byShorterKey(index).get(key);
}

/** The files that were found under a second key. Their versions in art packs and other languages get that key too. */
export function aliasesOf(
  index: ReadonlyMap<string, string>,
  found: ReadonlyMap<string, string | undefined>,
): [string, string][] {
  const aliases = [...found].filter((alias): alias is [string, string] => alias[1] !== undefined);
  if (aliases.length === 0) return aliases;
  const versions = versionsFolders(index).flatMap((folder) => {
    const within = (key: string): string =>
      folder + (folder.startsWith("voice/") ? key.replace(/^voice\//, "") : key);
    return aliases.flatMap(([key, file]): [string, string][] => {
      const version = index.get(within(assetKey(file)));
      return version && !key.startsWith("cast/") && !index.has(within(key)) ? [[within(key), version]] : [];
    });
  });
  return [...versions, ...aliases];
}
