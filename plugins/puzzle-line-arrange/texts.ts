export const TEXTS = {
  flow: "Flow",
  story: "Story",
  arc: "Shape of feeling",
  turns: "Turns",
  firstLine: "First line",
  lastLine: "Last line",
  useAll: "Use every line",
  lines: "Lines",
  follows: "follows well",
  clashes: "clashes",
  howToMove: "Drag a strip, or press it and then its new place.",
} as const;
