import { foldName, type ProjectFiles } from "#schemas";
import { splitMember } from "./members.ts";

export interface AssetMove {
  file: string;
  newFile: string;
}

const SPRITE = /^(assets\/(?:packs\/[^/]+\/)?cast\/)([^/]+)(\/.+)$/i;

/** What takes a character's sprites, in every art pack, to the folder of another id. */
export function spriteMoves({ assets }: ProjectFiles, from: string, to: string): AssetMove[] {
  if (foldName(from) === foldName(to)) return [];
  return [...assets.keys()].flatMap((file) => {
    const [, above, folder = "", below] = SPRITE.exec(file) ?? [];
    return foldName(folder) === foldName(from) ? { file, newFile: `${above}${to}${below}` } : [];
  });
}

/** What gives an expression's sprites, in every art pack and presentation, another name. `from` is `mara.wary`. */
export function expressionMoves({ assets }: ProjectFiles, from: string, to: string): AssetMove[] {
  const [character, expression] = splitMember(foldName(from));
  if (expression === foldName(to)) return [];
  return [...assets.keys()].flatMap((file) => {
    const [, above, name = "", extension] = /^(.+\/)([^/]+)(\.[^./]+)$/.exec(file) ?? [];
    const isIts = foldName(SPRITE.exec(file)?.[2] ?? "") === character && foldName(name) === expression;
    return isIts ? { file, newFile: `${above}${to}${extension}` } : [];
  });
}
