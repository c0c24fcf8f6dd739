export const TEXTS = {
  rhyme: "Rhyme",
  sense: "Sense",
  linesLeft: ["1 line to end", "{count} lines to end"],
  end: "End of line {number}",
  none: "no rhyme",
  half: "half rhyme",
  full: "rhyme",
} as const;
