// What the fuzz tests share. FUZZ_RUNS=20000 makes a long run, and FUZZ_SEED another one.

import fc from "fast-check";

export const RUNS = {
  seed: Number(process.env.FUZZ_SEED ?? 1),
  numRuns: Number(process.env.FUZZ_RUNS ?? 60),
};
export const TIME = { timeout: 10_000 + RUNS.numRuns * 300 };

const VALUES = [
  "0",
  "-1",
  "255",
  "256",
  "65536",
  "2147483648",
  "1.5",
  "1e999",
  '""',
  "true",
  "null",
  "[]",
  "{}",
];
const NAMES = ["ending", "char", "end", "if", "constructor", "__proto__", "toString"];
const SIGNS = [
  "{{",
  "}}",
  "[br]",
  "\\",
  "\n",
  "\t",
  "(",
  '"',
  " @once",
  ": ",
  "雨",
  "😀",
  "e\u0301",
  "\0",
  "\u2028",
  "\u00a0",
  "w".repeat(300),
];

const KINDS = ["drop", "copy", "cut", "number", "word", "swap", "insert"] as const;

interface Damage {
  kind: (typeof KINDS)[number];
  at: number;
  other: number;
}

export const damage: fc.Arbitrary<Damage> = fc.record({
  kind: fc.constantFrom(...KINDS),
  at: fc.noBias(fc.nat()),
  other: fc.noBias(fc.nat()),
});

export function pick<Item>(list: readonly Item[], number: number): Item {
  return list[number % list.length]!;
}

export function damaged(text: string, { kind, at, other }: Damage): string {
  const lines = text.split("\n");
  if (kind === "drop") return lines.toSpliced(at % lines.length, 1).join("\n");
  if (kind === "copy") return lines.toSpliced(at % lines.length, 0, pick(lines, other)).join("\n");
  const places = { number: /\b\d+|$/g, word: /\w+|$/g, insert: /\b|$/g, cut: /\w+|\S|$/g, swap: /\w+|\S|$/g };
  const found = [...text.matchAll(places[kind])];
  const { index, 0: old } = pick(found, at);
  const inserts = {
    number: VALUES,
    word: [...NAMES, ...VALUES],
    insert: SIGNS,
    cut: [""],
    swap: pick(found, other),
  };
  return text.slice(0, index) + pick(inserts[kind], other) + text.slice(index + old.length);
}
