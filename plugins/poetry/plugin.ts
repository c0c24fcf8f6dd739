import type { Plugin } from "#schemas";
import { BALANCE_DIAGNOSTICS } from "./balance/diagnostics.ts";
import { findCharacterColumns } from "./lexicon/character-columns.ts";
import { POETRY_DIAGNOSTICS } from "./lexicon/diagnostics.ts";
import { lexiconSource } from "./lexicon/lexicon.ts";
import { reactionsIn, sharedLexicon } from "./puzzles/context.ts";
import { findUsesInPuzzles } from "./puzzles/uses.ts";

export const poetryPlugin: Plugin = {
  name: "poetry",
  diagnostics: [...POETRY_DIAGNOSTICS, ...BALANCE_DIAGNOSTICS],
  findUses: (query) => [...findCharacterColumns(query), ...findUsesInPuzzles(query)],
  createCheck() {
    return ({ files: { texts }, settings, program: { cast } }) => [
      ...sharedLexicon(lexiconSource(texts, settings, cast)).diagnostics,
      ...reactionsIn(texts, cast).diagnostics,
    ];
  },
};
