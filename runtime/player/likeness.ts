import { ArtCatalogue, lookOf, nameOf, personasOf } from "#game";
import { useAssetUrl, usePlayerState } from "./context.ts";

export interface Likeness {
  name: string;
  color?: string;
  /** Of the sprite, once it is known. */
  url?: string;
}

/** A character as this game shows them, with the first of `expressions` that is drawn, or else their usual one. */
export function useLikeness(id: string, expressions: readonly string[]): Likeness {
  const moment = usePlayerState((state) => state.moment);
  const pack = usePlayerState((state) => state.preferences.pack);
  const character = moment?.story.character(id);
  const pathOf = (expression?: string): string | undefined => {
    if (!moment || !character) return undefined;
    const presentation = lookOf(personasOf(moment), pack).presentationOf(character);
    return ArtCatalogue.of(moment.story.program).sprite(character, presentation, expression, pack).path;
  };
  const usual = useAssetUrl(pathOf());
  const url = useAssetUrl(expressions.map(pathOf).find(Boolean));
  return { name: moment ? nameOf(moment, id) : id, color: character?.color, url: url ?? usual };
}
