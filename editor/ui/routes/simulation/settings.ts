import { create } from "zustand";
import type { PuzzleSkill, TaskArgs } from "#analysis";
import type { Program, Variable } from "#schemas";
import { getSnapshot } from "../../state/index.ts";
import { Live } from "../live.ts";

export type NumberVariable = Extract<Variable, { type: "whole" | "decimal" }>;

interface Settings {
  runs: number;
  playthrough: number;
  /** Empty for players who choose at random. */
  pursue: string;
  skill: PuzzleSkill;
  stat?: string;
}

export const useSettings = create<Settings>(() => ({
  runs: 1000,
  playthrough: 1,
  pursue: "",
  skill: "random",
}));

/** The number variables by what they are declared as, so a stat has one for each character. Ladders come first. */
export function statsOf({
  variables,
  cast,
}: Pick<Program, "variables" | "cast">): Map<string, NumberVariable[]> {
  const player = cast.find((character) => character.player)?.id;
  const numbers = variables.filter(
    (variable): variable is NumberVariable =>
      "min" in variable && (!variable.character || variable.character !== player),
  );
  const rank = ({ character, levels }: NumberVariable): number => (character ? 2 : 0) + (levels ? 1 : 0);
  const stats = new Map<string, NumberVariable[]>();
  for (const variable of numbers.sort((a, b) => rank(b) - rank(a))) {
    const name = variable.character ? variable.name.slice(variable.character.length + 1) : variable.name;
    stats.set(name, [...(stats.get(name) ?? []), variable]);
  }
  return stats;
}

export function chosenStat(stats: ReadonlyMap<string, unknown>, wanted = ""): string {
  return stats.has(wanted) ? wanted : (stats.keys().next().value ?? "");
}

function surveyOptions(): TaskArgs<"survey"> {
  const { runs, playthrough, pursue, skill, stat } = useSettings.getState();
  const { program } = getSnapshot();
  const stats = statsOf(program);
  const variables = stats.get(chosenStat(stats, stat)) ?? [];
  return {
    runs,
    playthrough,
    skill,
    pursue: program.cast.find(({ id }) => id === pursue)?.id,
    variables: variables.map(({ name }) => name),
  };
}

export const liveSurvey = new Live("survey", surveyOptions, () => [useSettings.getState()]);

useSettings.subscribe(() => liveSurvey.refresh());
