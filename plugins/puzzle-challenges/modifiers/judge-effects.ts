import { diceFor, judgePoem, luckOf, readerOf } from "#poetry/puzzles";
import type { Rules, Taste } from "#poetry/scoring";
import { byFrequency, leaningsOf } from "./history.ts";
import { bestFirst } from "./pool-effects.ts";
import { twist } from "./scope.ts";
import type { EffectKind } from "./scope.ts";

const THRESHOLDS = ["grade_S", "grade_A", "grade_B", "grade_C", "grade_D"] as const;
const RIVALS = 11;
/** The care of a casual player. */
const RIVAL_CARE = 0.35;
const HATED = 6;

/** Each grade keeps at least one score of its own, however high the thresholds go. */
function withThresholds(rules: Rules, change: (floor: number, rank: number) => number): Rules {
  const floors = THRESHOLDS.map((key, rank) => [
    key,
    Math.min(100 - rank, Math.round(change(rules[key], rank))),
  ]);
  return { ...rules, ...Object.fromEntries(floors) };
}

function withWeights(
  taste: Taste,
  weights: Taste["weights"],
  change: (weight: number, tag: string) => number,
): Taste {
  const changed = Object.entries(weights).map(([tag, weight]) => [tag, change(weight, tag)]);
  return { ...taste, weights: Object.fromEntries(changed) };
}

/** These change who judges a poem, and how. */
export const JUDGE_EFFECTS: Record<string, EffectKind> = {
  grades: {
    usage: "+10%",
    amount: [-90, 100],
    apply: ({ rules }, { amount, isPercent }) => ({
      rules: withThresholds(rules, (floor) =>
        Math.max(0, floor + (isPercent ? (floor * amount) / 100 : amount)),
      ),
    }),
  },
  rival: {
    usage: "75%",
    amount: [0, 100],
    apply(config, { amount }, { rules, reader }) {
      const dice = diceFor(config.seed);
      const play = (): number =>
        judgePoem(rules, config, rules.attempt(config, reader, RIVAL_CARE, dice), reader).score;
      const scores = Array.from({ length: RIVALS }, play).sort((a, b) => a - b);
      const rival = Math.min(97, scores[Math.round(((RIVALS - 1) * amount) / 100)]!);
      const raised = withThresholds(config.rules, (floor, rank) =>
        rank <= 2 ? Math.max(floor, rival + 3 - rank) : floor,
      );
      return { ...twist(config, { rival }), rules: raised };
    },
  },
  moods: {
    usage: "25%",
    amount: [0, 100],
    apply: ({ judges, seed }, { amount }) => ({
      judges: judges.map((judge) =>
        withWeights(judge, judge.weights, (weight, tag) => {
          const whim = 2 * luckOf(`${judge.character} ${tag}`, seed) - 1;
          return weight + ((whim - weight) * amount) / 100;
        }),
      ),
    }),
  },
  judges: {
    usage: "luna kai",
    names: "characters",
    apply(config, { names }) {
      const judges = config.judges.filter(({ character }) => names.includes(character));
      return judges.length > 0 ? { judges } : {};
    },
  },
  oppose: {
    usage: "NAME",
    names: "characters",
    apply(config, { names }, { past, vocabulary }) {
      const used = past.flat();
      const leanings = leaningsOf(used, vocabulary.words);
      const strongest = Math.max(...Object.values(leanings).map(Math.abs)) || 1;
      const hates = byFrequency(used.flatMap(({ categories }) => categories)).slice(0, HATED);
      const opposed = names.map((character): Taste => {
        const usual = { ...readerOf(config, character), character, panel: undefined };
        if (used.length === 0) return usual;
        const loves = usual.loves.filter((category) => !hates.includes(category));
        return { ...withWeights(usual, leanings, (leaning) => -leaning / strongest), loves, hates };
      });
      return { judges: [...config.judges.filter(({ character }) => !names.includes(character)), ...opposed] };
    },
  },
  whisper: {
    usage: "3 NAME",
    amount: [1, 20],
    names: "characters",
    apply(config, { amount, names: [character = ""] }, { rules }) {
      const liked = bestFirst(rules.offered?.(config) ?? [], config, readerOf(config, character));
      const words = liked.slice(0, amount).map(({ text }) => text);
      return words.length > 0 ? twist(config, { whisper: { character, words } }) : {};
    },
  },
  gains: {
    usage: "+25%",
    amount: [-100, 1000],
    apply: (config, { amount }) => twist(config, { gains: 1 + amount / 100 }),
  },
};
