import { comboCeiling } from "#poetry";
import type { PoemSurvey } from "#poetry";
import { GREATEST_STRETCH } from "#poetry/puzzles";
import { POINTS, chime } from "./rules.ts";
import type { RhymeChainConfig } from "./rules.ts";

function hasRhyme(config: RhymeChainConfig): boolean {
  return config.bank.some((word) =>
    config.bank.some((other) => other !== word && chime(config, word, other) > 0),
  );
}

export const rhymeChainSurvey: PoemSurvey<RhymeChainConfig> = {
  obstacle: ({ bank, lines }) =>
    bank.length < lines.length
      ? `It has fewer words (${bank.length}) than lines to end (${lines.length}).`
      : undefined,
  ceiling(config, taste) {
    const points = (hasRhyme(config) ? POINTS.rhyme : 0) + POINTS.sense + POINTS.taste;
    return points * GREATEST_STRETCH + comboCeiling(config.bank, taste, config);
  },
  remedy: (config) => (hasRhyme(config) ? undefined : "Offer words that rhyme with one another"),
};
