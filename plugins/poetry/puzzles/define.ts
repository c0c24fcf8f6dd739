import type { Plugin, PluginInput, Puzzle, PuzzleReport, PuzzleType } from "#schemas";
import { checkBalance, searchBalance } from "../balance/check.ts";
import type { PoemPuzzleType, PoemSurvey } from "../balance/survey.ts";
import { wordSheetsIn } from "../lexicon/files.ts";
import { baseOf } from "./base.ts";
import { poemContext } from "./context.ts";
import type { PoemContext } from "./context.ts";
import type { PoemFile } from "./format.ts";
import { POEM_VARIABLES, poemOutcomes } from "./outcomes.ts";
import { playPoem } from "./play.ts";
import { deskTexts, tableTexts } from "./shown-texts.ts";
import { shownTexts } from "./texts.ts";
import type { Wording } from "./texts.ts";
import type { PoemConfig, PoemRules } from "./types.ts";

export interface Building extends PoemContext {
  /** The settings that all poem puzzles share, already worked out. */
  base: PoemConfig;
  report: PuzzleReport;
}

export interface PoemPuzzle<File, Config extends PoemConfig> extends Pick<
  PuzzleType,
  "id" | "label" | "summary" | "schema" | "starter"
> {
  rules: PoemRules<Config>;
  /** For the Balance view and its diagnostics. Without it they can only play the puzzle, and prove nothing. */
  survey?: PoemSurvey<Config>;
  /** Its board's labels, and the names of its score's parts. */
  texts: Record<string, Wording>;
  /** What a player reads of a puzzle's file, besides its title, its prompt and the makings of its poem. */
  writtenIn?(config: Config): string[];
  configure(file: File, building: Building): Config;
}

const WORDS_FIRST: PuzzleType["setUp"] = {
  isNeeded: (texts) => wordSheetsIn(texts).length === 0,
  lack: "A poem is judged by rated words and by each character's tastes, and the project has none yet.",
  action: "Add the starter words",
  command: "words.add-starter",
};

/** A plugin for one type of poem puzzle, with the grades, gains and players that all of them share. */
export function poemPuzzlePlugin<File extends PoemFile, Config extends PoemConfig>(
  puzzle: PoemPuzzle<File, Config>,
): Plugin {
  const { id, label, summary, starter, rules, survey = {} } = puzzle;
  const chunk = id.replaceAll("_", "-");
  /** Configs whose files have a mistake. Their balance says nothing until it is put right. */
  const faulty = new WeakSet<PoemConfig>();
  const labels = deskTexts([puzzle.texts]);
  const type: PuzzleType<File, Config, PoemContext> & PoemPuzzleType = {
    id,
    label,
    summary,
    schema: puzzle.schema,
    starter,
    setUp: WORDS_FIRST,
    rules,
    survey,
    resources: ["poetry.css", "poetry.js", `${chunk}.css`, `${chunk}.js`],
    variables: POEM_VARIABLES,
    context: poemContext,
    build(file, context, tell) {
      let hasError = false;
      const report: PuzzleReport = (complaint, ...path) => {
        hasError ||= complaint.severity === "error";
        tell(complaint, ...path);
      };
      const base = baseOf(file, context, report);
      const config = puzzle.configure(file, { ...context, base, report });
      const outcomes = poemOutcomes(file, context, report);
      const stats = outcomes[0]!.gains!.map(({ stat }) => stat.replaceAll("_", " "));
      const built = {
        config,
        outcomes,
        texts: [
          ...shownTexts([base.prompt, ...(puzzle.writtenIn?.(config) ?? [])], "What a puzzle asks"),
          ...shownTexts(stats, "What a poem earns"),
          ...tableTexts(base),
          ...labels,
        ],
        audience: base.judges.flatMap(({ character }) => context.cast.get(character)?.id ?? []),
      };
      if (hasError) faulty.add(built.config);
      return built;
    },
    play: (config, play) => playPoem(rules, config, play),
  };
  const soundIn = ({ program }: PluginInput): Puzzle[] =>
    program.puzzles.filter((each) => each.type === id && !faulty.has(each.config as Config));
  return {
    name: `puzzle-${chunk}`,
    puzzles: [type],
    createCheck: () => (input) => checkBalance(input, soundIn(input), type),
    checkAssets: (input) => searchBalance(input, soundIn(input), type),
  };
}
