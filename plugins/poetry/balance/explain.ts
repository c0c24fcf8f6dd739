import { complaintOf } from "./check.ts";
import { nameOf } from "./readers.ts";
import { favourites, reasonsFromWords } from "./reasons.ts";
import type { Case, Reason } from "./reasons.ts";
import type { WhyReport } from "./reports.ts";
import { ROOM } from "./sitting.ts";
import type { Sitting } from "./sitting.ts";
import { lexiconIn, playOn, studiesOf, trialOf } from "./study.ts";
import type { Studied, Study } from "./study.ts";
import { clashOf, lossesOf, verdictOn } from "./why.ts";
import type { Judge } from "./why.ts";

function likesAndDislikes(subject: Case): Pick<WhyReport, "liked" | "disliked"> {
  const liked = favourites(subject.pool, subject).slice(0, Math.ceil(subject.pool.length / 2));
  return { liked, disliked: favourites(subject.pool, subject, -1).filter((text) => !liked.includes(text)) };
}

function outOfReach({ project }: Studied, { puzzle }: Study, sitting: Sitting): Reason | undefined {
  const complaint = complaintOf(project.program, puzzle, sitting, trialOf(sitting).standing().shortfall);
  if (!complaint) return undefined;
  const remedy =
    sitting.survey.remedy?.(sitting.config) ?? "Give the player more to choose from, or ask for less";
  return { cause: complaint.message, remedy: `${remedy}.`, inPuzzle: true };
}

/** Why a character's grades are what they are: in one puzzle, or else by the words and tastes alone. */
export function explain(
  context: Studied,
  { puzzle, reader }: { puzzle?: string; reader: string },
): WhyReport {
  const { program } = context.project;
  const lexicon = lexiconIn(context);
  const name = nameOf(program, reader);
  const study = puzzle === undefined ? undefined : studiesOf(context, puzzle)[0];
  const sitting = study?.sittings.find((one) => one.reader === reader);
  const taste = sitting?.taste ?? lexicon.tastes.get(reader);
  const report: WhyReport = { id: reader, name, reasons: [], losses: [], liked: [], disliked: [] };
  if (!taste) return report;

  const offered = sitting?.rules.offered?.(sitting.config);
  const subject: Case = { name, taste, lexicon, pool: offered ?? [...lexicon.words.values()] };
  if (!study || !sitting)
    return { ...report, ...likesAndDislikes(subject), reasons: reasonsFromWords(subject) };

  const progress = playOn([study]);
  const judgeOf = (one: Sitting): Judge => ({ name: nameOf(program, one.reader), trial: trialOf(one) });
  const judge = judgeOf(sitting);
  const others = study.sittings.filter((one) => one !== sitting && one.reader !== ROOM).map(judgeOf);
  const standing = judge.trial.standing();
  const length = offered && (standing.best ?? judge.trial.poemsOf("expert")[0])?.words.length;
  const fromWords = offered ? reasonsFromWords({ ...subject, length }) : [];
  // The room has no row of tastes to change.
  const personal = reader === ROOM ? [] : [...fromWords, offered && clashOf(judge, others)];
  return {
    ...report,
    ...(offered && likesAndDislikes(subject)),
    progress,
    puzzle: study.entry,
    standing,
    verdict: verdictOn(judge, others),
    reasons: [outOfReach(context, study, sitting), ...personal].filter((reason) => reason !== undefined),
    losses: standing.best ? lossesOf(judge.trial.poemsOf("casual"), standing.best) : [],
  };
}
