import type { PuzzleType } from "#schemas";
import { createDice } from "../search/playthrough.ts";

export const STORIES = Number(process.env.STORIES ?? 120);

export const PROJECT = `format: 1
title: T
start: s0
variables:
  a: { start: 1, min: 0, max: 4 }
  b: { start: 0, min: -2, max: 2 }
  flag: false
  mood: { one_of: [low, mid, high] }
stats:
  b: { start: 0, min: -2, max: 2 }
`;

export const DARE: PuzzleType = {
  id: "dare",
  label: "Dare",
  summary: "",
  starter: {},
  schema: { type: "object" },
  context: () => undefined,
  build: () => ({
    config: {},
    outcomes: [2, -1].map((reader) => ({ label: "", sets: [], gains: [{ stat: "b", reader, others: 0 }] })),
  }),
};

/** The same story, in which `b` is a character's stat that only a puzzle raises by a known amount. */
export function withPuzzle(script: string): string {
  return script.replaceAll(/@set b [-+]= 1/g, "@puzzle dare for mara").replaceAll(/\bb\b/g, "mara.b");
}

/**
 * A small story with loops, calls, pools, dice and once-only options. Each loop passes a choice. `more` are
 * further conditions for it to use.
 */
export function randomStory(seed: number, more: string[] = []): string {
  const dice = createDice(seed);
  const roll = (low: number, high: number): number => low + dice(high - low + 1);
  const pick = (...items: string[]): string => items[roll(0, items.length - 1)]!;
  const maybe = (text: string, oneIn = 2): string => (roll(1, oneIn) === 1 ? text : "");
  const sign = (): string => pick(">=", ">", "<", "<=", "==", "!=");
  const simple = (): string =>
    pick(
      `a ${sign()} ${roll(0, 4)}`,
      `${roll(-2, 2)} ${sign()} b`,
      `a + b ${sign()} ${roll(0, 5)}`,
      `a ${sign()} b`,
      `a % 2 == 0`,
      "flag",
      "not flag",
      `mood ${pick("==", "!=")} ${pick("low", "mid", "high")}`,
      `visits(${pick("s1", "p0", "sub")}) ${sign()} ${roll(0, 2)}`,
      ...more,
    );
  const condition = (): string =>
    pick(
      simple(),
      simple(),
      `${simple()} and ${simple()}`,
      `not (${simple()} or ${simple()})`,
      `${simple()} or ${simple()}`,
    );
  const effect = (): string =>
    pick(
      "@set a += 1",
      "@set a += 2",
      "@set a -= 1",
      `@set b ${pick("+=", "-=")} 1`,
      "@set b = a / 2 - 1",
      "@set a = a * b",
      "@set b += random(0, 1)",
      "@set a = max(b, 1)",
      "@set flag = not flag",
      `@set flag = ${simple()}`,
      `@set mood = ${pick("mid", "high")}`,
    ) +
    maybe(` @if ${condition()}`, 4) +
    maybe(" @once", 3);
  const action = (): string =>
    pick(effect(), effect(), effect(), "@draw pool", "@offer dates", "@call sub", `Line @if ${condition()}`);
  const scene = (index: number): string[] => [
    `== scene s${index}`,
    maybe(action()),
    ...Array.from({ length: roll(1, 3) }, () => [
      `* Go${maybe(` @if ${condition()}`, 3)}${maybe(" @once")}`,
      `  ${action()}`,
      maybe(`  -> s${roll(0, 2)}`),
    ]).flat(),
    maybe(`-> e${roll(0, 2)} @if ${condition()}`, 4),
    index < 2 ? `-> s${index + 1}` : "-> ending",
  ];
  const picked = (head: string): string[] => [
    head,
    maybe(`@when ${condition()}`),
    maybe("@priority 1", 4),
    maybe(`@weight ${pick("a", "2")}`),
    effect(),
    maybe("-> ending", 8),
  ];
  return [
    ...[0, 1, 2].flatMap(scene),
    ...["== scene p0\n@pool pool", "== scene p1\n@pool pool\n@once", "== date d0", "== date d1"].flatMap(
      picked,
    ),
    `== scene sub\n@return @if ${simple()}\n${effect()}`,
    ...[0, 1, 2].map((index) => `== ending e${index}\n@when ${condition()}\n@priority ${roll(1, 2)}`),
    "== ending e3",
  ].join("\n");
}
