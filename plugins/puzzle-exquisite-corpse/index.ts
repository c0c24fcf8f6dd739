import { poemPuzzlePlugin } from "#poetry";
import { configure } from "./configure.ts";
import { exquisiteCorpseRules } from "./rules.ts";
import fileSchema from "./schema.json";
import { TEXTS } from "./texts.ts";

export const exquisiteCorpsePuzzle = poemPuzzlePlugin({
  id: "exquisite_corpse",
  label: "Exquisite corpse",
  summary: "Write lines in turn with a partner, on a folded page.",
  schema: fileSchema,
  starter: {
    opening: "There was a door in the orchard,",
    turns: [
      { hint: "Say what was behind it.", reply: "and nobody had told the bees." },
      { hint: "Say what you did next.", reply: "So that was Tuesday." },
    ],
  },
  rules: exquisiteCorpseRules,
  texts: TEXTS,
  writtenIn: ({ turns }) => turns.map(({ hint }) => hint),
  configure,
});
