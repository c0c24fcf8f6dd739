export const ADJECTIVES = { iamb: "Iambic", trochee: "Trochaic", anapest: "Anapestic", dactyl: "Dactylic" };
export const LENGTHS = [
  "monometer",
  "dimeter",
  "trimeter",
  "tetrameter",
  "pentameter",
  "hexameter",
  "heptameter",
  "octameter",
];

export const TEXTS = {
  meter: "Meter",
  ...ADJECTIVES,
  ...Object.fromEntries(LENGTHS.map((length) => [length, length])),
  name: "{foot} {length}",
  mixed: "Mixed meter",
  byEar: "Listen for the meter",
  howToRead: "{meter}. A tall bar wants a strong syllable.",
  beatsLeft: ["1 beat to fill", "{count} beats to fill"],
  weak: "weak",
  strong: "strong",
  either: "either",
  line: "Line {number}",
  listen: "Listen to line {number}",
  offBeat: "off the beat",
  fill: "Fill in: {beats}",
} as const;
