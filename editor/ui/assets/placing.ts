import { foldName, type Character } from "#schemas";
import { simplify } from "../palette/rank.ts";
import { FOLDERS, keyOf, mediumOf, type Asset } from "./catalogue.ts";

/** "Quay at dusk (2)" gives "Quay_at_dusk_2", which a script can name. */
export function scriptableWords(text: string): string {
  return (text.normalize("NFC").match(/[\p{L}\p{M}\p{N}_-]+/gu) ?? []).join("_");
}

function scriptableName(fileName: string): string {
  const dot = fileName.lastIndexOf(".");
  return (scriptableWords(fileName.slice(0, dot)) || "asset") + fileName.slice(dot).toLowerCase();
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

type Cast = ReadonlyMap<string, Pick<Character, "id" | "name">>;

function wordsOf(text: string): string[] {
  return text.split(/[\s_-]+/);
}

/** How many words at the start of a file's name are a character's name or id, or their first part. */
function wordsNaming({ id, name }: Pick<Character, "id" | "name">, fileName: string): number {
  const words = wordsOf(simplify(fileName.replace(/\.[^.]*$/, "")));
  const counts = [id, name].map((own) => {
    const parts = wordsOf(simplify(own));
    const firstOther = parts.findIndex((part, index) => part !== words[index]);
    return firstOther < 0 ? parts.length : firstOther;
  });
  return Math.max(...counts);
}

/** The folder of the character whom a name such as "Mara happy.png" starts with. */
export function characterFolder(fileName: string, cast: Cast): string | undefined {
  const id = [...cast].find(([, character]) => wordsNaming(character, fileName) > 0)?.[0];
  return id && `cast/${id}`;
}

/** A file's path in a folder under assets/. A character's own name is no part of their expression, and alone is "neutral". */
export function pathIn(folder: string, fileName: string, cast: Cast): string {
  const [kind, id = ""] = folder.split("/");
  const character = kind === "cast" ? cast.get(id) : undefined;
  if (!character) return `${folder}/${scriptableName(fileName)}`;
  const dot = fileName.lastIndexOf(".");
  const expression = wordsOf(fileName.slice(0, dot)).slice(wordsNaming(character, fileName)).join("_");
  return `${folder}/${scriptableName((expression || "neutral") + fileName.slice(dot))}`;
}
