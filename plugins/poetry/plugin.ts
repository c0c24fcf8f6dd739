import type { Plugin } from "#schemas";
import { findCharacterColumns } from "./lexicon/character-columns.ts";
import { POETRY_DIAGNOSTICS } from "./lexicon/diagnostics.ts";
import { createLexiconReader, lexiconSource } from "./lexicon/lexicon.ts";

export const poetryPlugin: Plugin = {
  name: "poetry",
  diagnostics: POETRY_DIAGNOSTICS,
  findUses: findCharacterColumns,
  createCheck() {
    const read = createLexiconReader();
    return ({ files, settings, program }) =>
      read(lexiconSource(files.texts, settings, program.cast)).diagnostics;
  },
};
