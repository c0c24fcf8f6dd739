import { foldName } from "#schemas";
import { FOLDERS, keyOf, mediumOf, type Asset } from "./catalogue.ts";

/** "Quay at dusk (2).PNG" gives "Quay_at_dusk_2.png", which a script can name. */
export function scriptableName(fileName: string): string {
  const dot = fileName.lastIndexOf(".");
  const words = fileName
    .slice(0, dot)
    .normalize("NFC")
    .match(/[\p{L}\p{M}\p{N}_-]+/gu) ?? ["asset"];
  return words.join("_") + fileName.slice(dot).toLowerCase();
}

/**
 * Where under assets/ a dropped file plainly belongs, if it does: in the folder that it came in, such as
 * "art/music/rain.ogg", or else in the place of the one missing asset that has its name.
 */
export function obviousPath(dropped: string, assets: readonly Asset[]): string | undefined {
  const parts = dropped.split("/");
  const name = scriptableName(parts.pop()!);
  const start = parts.findIndex((part) => FOLDERS.some(({ id }) => id === foldName(part)));
  if (start >= 0) return [foldName(parts[start]!), ...parts.slice(start + 1), name].join("/");
  if (mediumOf(name) === "font") return `fonts/${name}`;

  const ending = `/${keyOf(name)}`;
  const wanted = assets.filter(
    ({ file, key, medium }) => !file && medium === mediumOf(name) && key.endsWith(ending),
  );
  return wanted.length === 1 ? wanted[0]!.key + name.slice(name.lastIndexOf(".")) : undefined;
}
