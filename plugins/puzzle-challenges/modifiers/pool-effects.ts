import { keepLatest } from "#compiler";
import type { Vocabulary } from "#poetry/prose";
import { luckOf, rankBy } from "#poetry/puzzles";
import { wordPoints } from "#poetry/scoring";
import type { Word } from "#poetry/scoring";
import { foldName } from "#schemas";
import type { Effect } from "../types.ts";
import { twist } from "./scope.ts";
import type { Config, EffectKind, Scope } from "./scope.ts";

type Pooled = Config & { pool: Word[]; pick: number };
type Change = (config: Pooled, effect: Effect, scope: Scope) => Partial<Config>;

/** A pool always keeps this many words more than are picked. */
const SPARE = 4;
/** Loved words and traps are the best and the worst of so many, so that they differ from puzzle to puzzle. */
const CANDIDATES = 300;

function onPool(change: Change): EffectKind["apply"] {
  return (config, effect, scope) => (config.pool ? change(config as Pooled, effect, scope) : {});
}

function shuffled(words: readonly Word[], seed: number): Word[] {
  return rankBy(words, ({ text }) => luckOf(text, seed));
}

function countOf({ pool }: Pooled, { amount, isPercent }: Effect): number {
  return Math.round(isPercent ? (pool.length * amount) / 100 : amount);
}

/** All the effects on a puzzle draw from one order, because a large vocabulary is slow to shuffle. */
const inDrawOrder = keepLatest(({ words }: Vocabulary, seed: number) =>
  shuffled(
    words.filter(({ categories }) => !categories.includes("function")),
    seed + 2,
  ),
);

function unoffered({ pool, seed }: Pooled, { vocabulary }: Scope, areLocked = false): Word[] {
  const offered = new Set(pool.map(({ text }) => text));
  return inDrawOrder(vocabulary, seed).filter(
    ({ text, flags }) => flags.includes("locked") === areLocked && !offered.has(text),
  );
}

/** The words become the pool, each once and mixed. If they are too few for a poem, the old pool makes them up. */
function withPool(config: Pooled, words: Word[]): Partial<Config> {
  const kept = new Map(words.map((word) => [word.text, word]));
  const required = config.pool.filter(({ text }) => config.twists?.required?.includes(text));
  for (const word of required) kept.set(word.text, word);
  for (const word of config.pool) if (kept.size < config.pick + SPARE) kept.set(word.text, word);
  return { pool: shuffled([...kept.values()], config.seed + 1) };
}

export function bestFirst(words: readonly Word[], config: Config, taste: Scope["reader"]): Word[] {
  return rankBy(words, (word) => wordPoints(word, taste, config.pick ?? 10, config.rules));
}

function isNamed({ text, categories, flags }: Word, names: string[]): boolean {
  const isListed = (name: string): boolean => names.includes(name);
  return categories.some(isListed) || flags.some(isListed) || isListed(foldName(text));
}

function adding(
  choose: (others: Word[], ...rest: Parameters<Change>) => Word[],
  areLocked = false,
): EffectKind["apply"] {
  return onPool((config, effect, scope) => {
    const chosen = choose(unoffered(config, scope, areLocked), config, effect, scope);
    return withPool(config, [...config.pool, ...chosen.slice(0, countOf(config, effect))]);
  });
}

function named(words: Word[], _: Pooled, { names }: Effect): Word[] {
  return words.filter((word) => isNamed(word, names));
}

/** These change the words that word select offers, and leave other types as they are. */
export const POOL_EFFECTS: Record<string, EffectKind> = {
  pool: {
    usage: "-10%",
    amount: [-100, 0],
    apply: onPool((config, effect) => withPool(config, config.pool.slice(-countOf(config, effect)))),
  },
  loved: {
    usage: "15%",
    amount: [1, 100],
    apply: adding((others, config, _, { reader }) => bestFirst(others.slice(0, CANDIDATES), config, reader)),
  },
  traps: {
    usage: "5",
    amount: [1, 100],
    apply: adding((others, config, _, { reader }) => {
      const worst = bestFirst(others.slice(0, CANDIDATES), config, reader).reverse();
      const hated = others.filter((word) => isNamed(word, reader.hates));
      return [...new Set([...hated.filter((word) => isNamed(word, reader.loves)), ...worst])];
    }),
  },
  draw: {
    usage: "8 weird night",
    amount: [1, 100],
    names: "kinds",
    apply: adding(named),
  },
  unlock: { usage: "3 prizes", amount: [1, 100], names: "kinds", apply: adding(named, true) },
  add: {
    usage: "regret hollow",
    names: "words",
    apply: onPool((config, { names }, { vocabulary }) =>
      withPool(config, [...config.pool, ...names.flatMap((name) => vocabulary.byText.get(name) ?? [])]),
    ),
  },
  remove: {
    usage: "love moonlight",
    names: "kinds",
    apply: onPool((config, { names }) =>
      withPool(
        config,
        config.pool.filter((word) => !isNamed(word, names)),
      ),
    ),
  },
  initials: {
    usage: "a e i o u",
    names: "letters",
    apply: onPool((config, { names }, scope) => {
      const words = [...config.pool, ...unoffered(config, scope)];
      const allowed = words.filter(({ text }) => names.some((name) => foldName(text).startsWith(name)));
      return withPool(config, allowed.slice(0, config.pool.length));
    }),
  },
  past_words: {
    usage: "60",
    amount: [1, 300],
    apply: onPool((config, effect, { past }) => {
      const words = shuffled([...new Set(past.flat())], config.seed).slice(0, countOf(config, effect));
      return words.length > 0 ? withPool(config, words) : {};
    }),
  },
  first_poem: {
    usage: "",
    apply: onPool((config, _, { past }) => {
      const first = past.find((words) => words.length > 0);
      return first ? withPool(config, first) : {};
    }),
  },
  pick: {
    usage: "15",
    amount: [1, 40],
    apply: onPool(({ pool, arrange }, { amount }) => ({
      pick: Math.min(Math.round(amount), pool.length),
      arrange: arrange === "lines" ? "manual" : arrange,
    })),
  },
  require: {
    usage: "5",
    amount: [1, 40],
    apply: onPool((config, effect, { reader }) => {
      const worst = bestFirst(config.pool, config, reader).reverse();
      const required = worst.slice(0, Math.min(countOf(config, effect), config.pick)).map(({ text }) => text);
      return twist(config, { required });
    }),
  },
  shuffle: { usage: "", apply: (config) => twist(config, { shuffles: true }) },
};
