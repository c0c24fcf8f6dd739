import { configFor, luckOf, rankBy, readerOf } from "#poetry/puzzles";
import type { Effect } from "../types.ts";
import { JUDGE_EFFECTS } from "./judge-effects.ts";
import { POOL_EFFECTS } from "./pool-effects.ts";
import { twist } from "./scope.ts";
import type { Config, EffectKind, Scope } from "./scope.ts";

/** These leave a puzzle as it is, and colour the game. Each sets a custom property of the player's CSS. */
export const COLOURS: Record<string, string> = {
  paper: "--own-paper",
  ink: "--own-ink",
  box: "--box",
  text: "--text",
  accent: "--accent",
};
const COLOURING: EffectKind = { usage: "#e8f0e0", names: "colour", apply: () => ({}) };

/** Every way in which a modifier can change a puzzle, by the name that a table uses. */
export const EFFECTS: Record<string, EffectKind> = {
  ...POOL_EFFECTS,
  ...JUDGE_EFFECTS,
  ...Object.fromEntries(Object.keys(COLOURS).map((verb) => [verb, COLOURING])),
  time: { usage: "90", amount: [5, 3600], apply: (config, { amount }) => twist(config, { seconds: amount }) },
  no_time: { usage: "", apply: (config) => twist(config, { seconds: undefined }) },
  hints: { usage: "", apply: (config) => ({ ...twist(config, { hintDelay: 0 }), hints: true }) },
  no_hints: { usage: "", apply: () => ({ hints: false }) },
  hint_delay: {
    usage: "2",
    amount: [0, 60],
    apply: (config, { amount }) => twist(config, { hintDelay: amount }),
  },
  tint: { usage: "", apply: (config) => twist(config, { isTinted: true }) },
  show_score: { usage: "", apply: (config) => twist(config, { showsScore: true }) },
  skip: { usage: "", apply: (config) => twist(config, { maySkip: true }) },
  strict: { usage: "", apply: () => ({ nearMiss: false, slant: false }) },
  keep: {
    usage: "8",
    amount: [1, 40],
    apply({ minWords }, { amount }) {
      const count = Math.round(amount);
      return minWords === undefined ? {} : { minWords: Math.min(minWords, count), maxWords: count };
    },
  },
  garble: {
    usage: "3",
    amount: [1, 100],
    apply(config, { amount }, { rules }) {
      const words = rankBy(rules.offered?.(config) ?? [], ({ text }) => luckOf(text, config.seed + 3));
      return twist(config, { garbled: words.slice(0, amount).map(({ text }) => text) });
    },
  },
};

/** The puzzle as `character` is to hear it, after each effect in turn. The config that is given stays as it is. */
export function applyEffects(
  config: Config,
  effects: readonly Effect[],
  character: string | undefined,
  scope: Omit<Scope, "reader">,
): Config {
  let changed: Config = configFor(scope.rules, config, character);
  for (const effect of effects) {
    const reader = readerOf(changed, character);
    changed = { ...changed, ...EFFECTS[effect.verb]!.apply(changed, effect, { ...scope, reader }) };
  }
  return changed;
}
