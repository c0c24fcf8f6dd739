export const TEXTS = {
  coherence: "Coherence",
  invention: "Invention",
  reach: "Use of the page",
  keep: ["Keep 1 more word", "Keep {count} more words"],
  page: "The page",
  howToKeep: "Press the words to keep, and the brush takes the rest.",
  kept: "{count} kept.",
  span: "Keep {fewest} to {most}.",
} as const;
