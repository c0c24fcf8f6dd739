import { ArtCatalogue, lookOf, personasOf } from "#game";
import type { Value } from "#schemas";
import { personaOf } from "#vm";
import { useAssetUrl, usePlayer, usePlayerState } from "./context.ts";

export interface Likeness {
  name: string;
  color?: string;
  /** Of the sprite, once it is known. */
  url?: string;
}

/** A character as this game shows them, with the first of `expressions` that is drawn, or else their usual one. */
export function useLikeness(id: string, expressions: readonly string[]): Likeness {
  const { story } = usePlayer();
  const moment = usePlayerState((state) => state.moment);
  const { pack, personas } = usePlayerState((state) => state.preferences);
  const character = story.character(id);
  const pathOf = (expression?: string): string | undefined => {
    if (!character) return undefined;
    const presentation = lookOf(moment ? personasOf(moment) : personas, pack).presentationOf(character);
    return ArtCatalogue.of(story.program).sprite(character, presentation, expression, pack).path;
  };
  const usual = useAssetUrl(pathOf());
  const url = useAssetUrl(expressions.map(pathOf).find(Boolean));
  const read = (name: string): Value | undefined => (moment ? moment.run.get(name) : personas[name]);
  return {
    name: character ? personaOf(character, read).name : id,
    color: character?.color,
    url: url ?? usual,
  };
}
