import { baseOf, poemOutcomes } from "#poetry/building";
import type { Building, PoemContext } from "#poetry/building";
import { unpackVocabulary } from "#poetry/prose";
import type { PoemConfig, PoemRules, Wording } from "#poetry/puzzles";
import * as erasure from "#puzzle/erasure";
import * as exquisiteCorpse from "#puzzle/exquisite-corpse";
import * as freeform from "#puzzle/freeform";
import * as lineArrange from "#puzzle/line-arrange";
import * as meterMatch from "#puzzle/meter-match";
import * as rhymeChain from "#puzzle/rhyme-chain";
import * as wordSelect from "#puzzle/word-select";
import type { Puzzle, PuzzleReport } from "#schemas";
import type { Challenges, PoemType } from "../types.ts";

/** What a file in puzzles/ would hold. */
export interface PuzzleFile {
  type: PoemType;
  title: string;
  difficulty: number;
  seed: number;
  [setting: string]: unknown;
}

interface Maker {
  rules: PoemRules;
  texts: Record<string, Wording>;
  configure(file: object, building: Building): PoemConfig;
}

export const MAKERS: Record<PoemType, Maker> = {
  word_select: wordSelect,
  line_arrange: lineArrange,
  meter_match: meterMatch,
  rhyme_chain: rhymeChain,
  erasure,
  exquisite_corpse: exquisiteCorpse,
  freeform,
};

/** It has no stats, so a poem outside the story wins nobody's affection. */
function contextOf({ vocabulary, tastes, combos, rules, reactions }: Challenges): PoemContext {
  return {
    lexicon: {
      tags: vocabulary.tags,
      words: unpackVocabulary(vocabulary).byText,
      sheets: [],
      tastes: new Map(tastes.map((taste) => [taste.character, taste])),
      combos,
      rules,
      diagnostics: [],
    },
    reactions: { sets: new Map([["", reactions]]), diagnostics: [] },
    cast: new Map(),
    stats: new Map(),
  };
}

/** Builds a puzzle as the compiler does, from what a game holds. `problems` are its file's mistakes. */
export function makePuzzle(data: Challenges, file: PuzzleFile): { puzzle: Puzzle; problems: string[] } {
  const problems: string[] = [];
  const report: PuzzleReport = ({ message }) => void problems.push(message);
  const context = contextOf(data);
  const { type, title, seed } = file;
  const config = MAKERS[type].configure(file, { ...context, base: baseOf(file, context, report), report });
  const outcomes = poemOutcomes(file, context, report);
  return { puzzle: { id: `${type}_${seed}`, type, title, config, outcomes }, problems };
}
