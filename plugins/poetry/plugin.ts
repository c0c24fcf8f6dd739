import type { Plugin } from "#schemas";
import { POETRY_DIAGNOSTICS } from "./lexicon/diagnostics.ts";
import { createLexiconReader, lexiconSource } from "./lexicon/lexicon.ts";

export const poetryPlugin: Plugin = {
  name: "poetry",
  diagnostics: POETRY_DIAGNOSTICS,
  createCheck() {
    const read = createLexiconReader();
    return ({ files, settings, program }) =>
      read(lexiconSource(files.texts, settings, program.cast)).diagnostics;
  },
};
