import { GRADES, foldName } from "#schemas";
import type { Grade, Puzzle, PuzzleOutcome, PuzzleResult, Value } from "#schemas";
import { gradeFloor, wordPoints } from "../scoring/index.ts";
import type { Taste } from "../scoring/index.ts";
import { rankBy } from "./dice.ts";
import { judgePoem, readerOf } from "./judge.ts";
import type { Answer, PoemConfig, PoemRules } from "./types.ts";

export interface Reaction {
  character: string;
  grade: Grade;
  /** From tables/reactions.csv. */
  text: string;
  /** What fills its gaps. */
  values: { word: string; worst: string };
}

export interface Verdict {
  /** By the reader's taste. */
  result: PuzzleResult;
  /** The reader's is first. */
  reactions: Reaction[];
  outcome: PuzzleOutcome;
}

export function listenersOf(config: PoemConfig, reader: Taste): Taste[] {
  return config.isPrivate && reader.character !== "" ? [reader] : config.judges;
}

function outcomeWith(
  { outcomes }: Puzzle,
  grade: Grade,
  label: string,
  values: Record<string, Value>,
): PuzzleOutcome {
  const outcome = outcomes[GRADES.indexOf(grade)]!;
  const sets = outcome.sets.map(({ variable, value }) => ({ variable, value: values[variable] ?? value }));
  return { ...outcome, label, sets };
}

export function skipOutcome(puzzle: Puzzle, { rules }: PoemConfig): PuzzleOutcome {
  return outcomeWith(puzzle, "C", `${puzzle.title}: skipped`, { "poem.score": gradeFloor("C", rules) });
}

/** Everything that follows from handing a poem in. */
export function verdictOn<Config extends PoemConfig>(
  puzzle: Puzzle,
  rules: PoemRules<Config>,
  config: Config,
  answer: Answer,
  character: string | undefined,
): Verdict {
  const reader = readerOf(config, character);
  const { words, lines } = rules.poemOf(config, answer);
  // A poem of given lines has no words to judge, so its last and first lines are quoted.
  const bestAndWorst = (taste: Taste): string[] => {
    const ranked = rankBy(words, (word) => wordPoints(word, taste, words.length, config.rules));
    const ends = [ranked[0]?.text ?? lines.at(-1), ranked.at(-1)?.text ?? lines[0]];
    return ends.map((text = "") => text.replace(/[.,;:]$/, ""));
  };
  const scores = new Map(config.judges.map((judge) => [judge, judgePoem(rules, config, answer, judge)]));
  const result = scores.get(reader) ?? judgePoem(rules, config, answer, reader);
  const ranked = rankBy(config.judges, (judge) => scores.get(judge)!.score + Number(judge === reader) / 2);
  const listeners = listenersOf(config, reader);
  const reactions = rankBy(
    ranked.filter((judge) => listeners.includes(judge)),
    (judge) => Number(judge === reader),
  ).map((judge) => {
    const { grade } = scores.get(judge)!;
    const [word = "", worst = ""] = bestAndWorst(judge);
    const text = config.reactions[judge.character]?.[grade] ?? "";
    return { character: judge.character, grade, text, values: { word, worst } };
  });
  const outcome = outcomeWith(
    puzzle,
    result.grade,
    `${lines.filter(Boolean).join(" / ")} (${result.grade})`,
    {
      "poem.score": result.score,
      "poem.word": bestAndWorst(reader)[0]!,
      "poem.favourite": puzzle.audience?.find((id) => foldName(id) === ranked[0]?.character) ?? "",
    },
  );
  return { result, reactions, outcome };
}
