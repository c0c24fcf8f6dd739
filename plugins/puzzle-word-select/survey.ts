import { comboCeiling, soundCeiling } from "#poetry";
import type { PoemSurvey } from "#poetry";
import { comboPoints, poolScale, scorePoem, sumPoints } from "#poetry/scoring";
import { SYLLABLE_BONUS } from "./rules.ts";
import type { WordSelectConfig } from "./rules.ts";

export const wordSelectSurvey: PoemSurvey<WordSelectConfig> = {
  obstacle: ({ pick, pool }) =>
    pool.length < pick
      ? `It has fewer words to pick from (${pool.length}) than to pick (${pick}).`
      : undefined,
  ceiling(config, taste) {
    const scale = poolScale(config.pool, taste, config.pick, config.rules);
    const { parts } = scorePoem(scale.best.words, taste, {
      rules: { ...config.rules, alliteration: 0, rhyme: 0 },
      combos: [],
      scale: config.scale === "pool" ? scale : undefined,
    });
    return (
      sumPoints(parts) +
      soundCeiling(config.pool, config) +
      comboCeiling(config.pool, taste, config) +
      (config.syllables ? SYLLABLE_BONUS : 0)
    );
  },
  // On the pool's scale the best words score 100, unless something takes points away.
  isWorthSearching: ({ scale, rules, combos }, taste) =>
    scale === "absolute" ||
    Math.min(rules.alliteration, rules.rhyme, ...combos.map((combo) => comboPoints(combo, taste))) < 0,
  remedy: ({ scale }) =>
    scale === "absolute" ? 'Set "scale" to pool, where the best words on offer score 100' : undefined,
};
