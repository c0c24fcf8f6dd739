import type { JobHandlers } from "#pipeline";
import { complaintOf } from "./check.ts";
import { explain } from "./explain.ts";
import { gapsOf } from "./gaps.ts";
import { likenessOf } from "./likeness.ts";
import { MIX_KINDS, mixOf } from "./mix.ts";
import { nameOf } from "./readers.ts";
import type { BalanceJobs, GradeRow, GradesReport, PoolReport, ScratchReport } from "./reports.ts";
import { readScratch, scoreScratch } from "./scratch.ts";
import { lexiconIn, playOn, studiesOf, trialOf } from "./study.ts";
import type { Studied, Study } from "./study.ts";

/** How many words of each kind the mix lists. */
const LISTED = 60;

function rowsOf({ project: { program } }: Studied, { puzzle, sittings }: Study): GradeRow[] {
  return sittings.map((sitting) => {
    const { tallies, best, worst, shortfall } = trialOf(sitting).standing();
    return {
      id: sitting.reader,
      name: nameOf(program, sitting.reader),
      tallies,
      best: best?.score,
      worst: worst?.score,
      problem: complaintOf(program, puzzle, sitting, shortfall),
    };
  });
}

function grades(context: Studied, { puzzle }: { puzzle?: string }): GradesReport {
  const studies = studiesOf(context, puzzle);
  const progress = playOn(studies);
  return { progress, puzzles: studies.map((study) => ({ ...study.entry, rows: rowsOf(context, study) })) };
}

function sittingsIn(context: Studied, puzzle: string | undefined): Study["sittings"] {
  return puzzle === undefined ? [] : (studiesOf(context, puzzle)[0]?.sittings ?? []);
}

function pool(context: Studied, { puzzle }: { puzzle?: string }): PoolReport {
  const lexicon = lexiconIn(context);
  const sittings = sittingsIn(context, puzzle);
  // Some words are offered for one reader alone.
  const offered = [...new Set(sittings.flatMap(({ rules, config }) => rules.offered?.(config) ?? []))];
  const isPuzzles = offered.length > 0;
  const mix = isPuzzles
    ? mixOf(offered, sittings[0]!.config.judges, lexicon.rules)
    : mixOf([...lexicon.words.values()], [...lexicon.tastes.values()], lexicon.rules);
  const entries = MIX_KINDS.map((kind) => [
    kind,
    { count: mix[kind].length, words: mix[kind].slice(0, LISTED) },
  ]);
  return { isPuzzles, mix: Object.fromEntries(entries) as PoolReport["mix"], gaps: gapsOf(lexicon) };
}

function scratch(context: Studied, { puzzle, poem }: { puzzle?: string; poem: string }): ScratchReport {
  const lexicon = lexiconIn(context);
  const { words, ...rest } = readScratch(poem, lexicon);
  if (words.length === 0) return { ...rest, scores: [] };
  const sittings = sittingsIn(context, puzzle);
  const tastes = sittings.length > 0 ? sittings.map(({ taste }) => taste) : [...lexicon.tastes.values()];
  const scores = tastes.map((taste, index) => ({
    id: taste.character,
    name: nameOf(context.project.program, taste.character),
    ...scoreScratch(poem, words, taste, lexicon, sittings[index]),
  }));
  return { ...rest, scores };
}

/** What the Balance view asks of the compile worker. */
export const BALANCE_JOBS: Pick<JobHandlers, keyof BalanceJobs> = {
  balancePuzzles: (context) => ({ puzzles: studiesOf(context).map(({ entry }) => entry) }),
  balanceGrades: grades,
  balanceWhy: explain,
  balanceLikeness: (context) => ({ pairs: likenessOf(lexiconIn(context)) }),
  balancePool: pool,
  balanceScratch: scratch,
};
