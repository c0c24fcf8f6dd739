import type { PoemSurvey } from "#poetry";
import type { ErasureConfig } from "./rules.ts";

export const erasureSurvey: PoemSurvey<ErasureConfig> = {
  obstacle({ page, minWords }) {
    const { length } = page.filter(({ isKeepable }) => isKeepable);
    return length < minWords
      ? `Its page has fewer words to keep (${length}) than a poem needs (${minWords}).`
      : undefined;
  },
  remedy: () => "Choose a page with more words that the word sheets have",
};
