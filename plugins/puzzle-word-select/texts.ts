export const TEXTS = {
  syllableCount: "Syllable count",
  pick: ["Pick 1 more word", "Pick {count} more words"],
  picked: "{count} of {total}",
  syllables: "{count} of {total} syllables",
  howToMove: "Drag a word to move it, or press it for more.",
  howToPutBack: "Press a word to put it back.",
  lineBreak: "Line break",
  putBack: "Put back",
} as const;
