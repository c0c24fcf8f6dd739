import colors from "picocolors";
import { stringify } from "yaml";
import { SETTINGS_FILE, TABLES } from "../../plugins/puzzle-challenges/build/sheet.ts";
import { isDate } from "../../plugins/puzzle-challenges/generate/dates.ts";
import { dailyOf, dealAll, floorOf } from "../../plugins/puzzle-challenges/generate/deal.ts";
import type { Challenge } from "../../plugins/puzzle-challenges/generate/deal.ts";
import { previewOf } from "../../plugins/puzzle-challenges/preview.ts";
import type { Preview } from "../../plugins/puzzle-challenges/preview.ts";
import { challengesOf } from "../../plugins/puzzle-challenges/types.ts";
import type { Challenges } from "../../plugins/puzzle-challenges/types.ts";
import { loadValidProject } from "./project.ts";
import { printJson, printable } from "./report.ts";

interface PuzzlesOptions {
  daily?: string;
  floor?: number;
  json?: boolean;
}

function chosenChallenge(data: Challenges, { daily, floor = 0 }: PuzzlesOptions): Challenge {
  if (daily !== undefined) {
    if (data.daily.length === 0)
      throw new Error(`There is no daily challenge. Give it rows in ${TABLES.daily}.`);
    return dailyOf(data, daily);
  }
  if (data.tower.length === 0) throw new Error(`There is no tower. Give it rows in ${TABLES.tower}.`);
  if (floor > data.tower.length)
    throw new Error(`There is no floor ${floor}. The tower has floors 1 to ${data.tower.length}.`);
  return floorOf(data, floor);
}

function describe(preview: Preview, index: number): string {
  const { config, goal, needed, effects, offered, solution, solvable } = preview;
  const lines = [
    ...stringify(config, { lineWidth: 0 }).trimEnd().split("\n"),
    ...(effects.length > 0 ? [`# Effects: ${effects.join("; ")}`] : []),
    ...(offered.length > 0 ? [`# Words: ${offered.join(", ")}`] : []),
    ...(solution ? [`# An answer that earns ${solution.score}: ${solution.lines.join(" / ")}`] : []),
  ];
  const heading = `# Round ${index + 1}, for ${preview.for ?? "everyone"}. Goal: ${goal} (${needed})`;
  const warning = solvable ? [] : [colors.red("# No answer that reaches the goal was found.")];
  return [colors.bold(printable(heading)), ...lines.map(printable), ...warning].join("\n");
}

export async function puzzlesCommand(folder: string, options: PuzzlesOptions): Promise<void> {
  const { daily, floor, json } = options;
  if ((daily === undefined) === (floor === undefined))
    throw new Error("Give either --daily YYYY-MM-DD or --floor N.");
  if (daily !== undefined && !isDate(daily))
    throw new Error(`"${daily}" is not a date. Write it as YYYY-MM-DD.`);
  const data = challengesOf((await loadValidProject(folder)).program);
  if (!data)
    throw new Error(`This project has no ${SETTINGS_FILE}, so it has no daily challenge and no tower.`);
  const puzzles = dealAll(data, chosenChallenge(data, options)).map(previewOf);
  if (json) printJson({ puzzles });
  else console.log(puzzles.map(describe).join("\n\n"));
  if (puzzles.some(({ solvable }) => !solvable)) process.exitCode = 1;
}
