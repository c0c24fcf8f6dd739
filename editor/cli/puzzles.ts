import { stringify } from "yaml";
import { SETTINGS_FILE, TABLES } from "../../plugins/puzzle-challenges/build/sheet.ts";
import { isDate } from "../../plugins/puzzle-challenges/generate/dates.ts";
import { flawIn, previewWays } from "../../plugins/puzzle-challenges/preview.ts";
import type { Preview, WayPreview } from "../../plugins/puzzle-challenges/preview.ts";
import { challengesOf } from "../../plugins/puzzle-challenges/types.ts";
import type { Challenges } from "../../plugins/puzzle-challenges/types.ts";
import { colors } from "./colors.ts";
import { loadValidProject } from "./project.ts";
import { printJson, printable } from "./report.ts";

interface PuzzlesOptions {
  daily?: string;
  floor?: number;
  json?: boolean;
}

function chosenChallenge(data: Challenges, { daily, floor = 0 }: PuzzlesOptions): string | number {
  if (daily !== undefined) {
    if (data.daily.length === 0)
      throw new Error(`There is no daily challenge. Give it rows in ${TABLES.daily}.`);
    return daily;
  }
  if (data.tower.length === 0) throw new Error(`There is no tower. Give it rows in ${TABLES.tower}.`);
  if (floor > data.tower.length)
    throw new Error(`There is no floor ${floor}. The tower has floors 1 to ${data.tower.length}.`);
  return floor;
}

function describe(preview: Preview, index: number): string {
  const { config, goal, needed, effects, offered, solution } = preview;
  const lines = [
    ...stringify(config, { lineWidth: 0 }).trimEnd().split("\n"),
    ...(effects.length > 0 ? [`# Effects: ${effects.join("; ")}`] : []),
    ...(offered.length > 0 ? [`# Words: ${offered.join(", ")}`] : []),
    ...(solution ? [`# An answer that earns ${solution.score}: ${solution.lines.join(" / ")}`] : []),
  ];
  const heading = `# Round ${index + 1}, for ${preview.for ?? "everyone"}. Goal: ${goal} (${needed})`;
  const flaw = flawIn(preview);
  const warning = flaw ? [colors.red(`# ${flaw}`)] : [];
  return [colors.bold(printable(heading)), ...lines.map(printable), ...warning].join("\n");
}

function describeWay({ when, puzzles }: WayPreview): string[] {
  const heading = when ? [colors.bold(printable(`# Another way up, when ${when}`))] : [];
  return [...heading, ...puzzles.map(describe)];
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
  const ways = previewWays(data, chosenChallenge(data, options));
  if (json) printJson({ puzzles: ways[0]!.puzzles, ...(ways.length > 1 && { paths: ways.slice(1) }) });
  else console.log(ways.flatMap(describeWay).join("\n\n"));
  if (ways.flatMap(({ puzzles }) => puzzles).some(({ solvable }) => !solvable)) process.exitCode = 1;
}
