import { foldName, type ProjectFiles } from "#schemas";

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
