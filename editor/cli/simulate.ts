import { PUZZLE_SKILLS, RUNS_SIDE_BY_SIDE, Simulation, spreadOf, survey } from "#analysis";
import type { Odds, SimulationOptions, Survey } from "#analysis";
import { listWithOr } from "#language";
import type { Program } from "#schemas";
import { Story } from "#vm";
import { colors } from "./colors.ts";
import { clearProgress, showProgress } from "./progress.ts";
import { loadValidProject } from "./project.ts";
import { count, locate, printJson, printable } from "./report.ts";

export interface SimulateOptions {
  runs: number;
  seed: number;
  playthrough?: number;
  pursue?: string;
  skill: string;
  figures?: boolean;
  json?: boolean;
}

const BAR_WIDTH = 40;

function countEndings(program: Program, runs: number, style: SimulationOptions): Odds {
  const simulation = new Simulation(program, style);
  let odds = simulation.play(0);
  while (odds.runs < runs) {
    odds = simulation.play(Math.min(RUNS_SIDE_BY_SIDE, runs - odds.runs));
    showProgress("Playing", odds.runs / runs);
  }
  return odds;
}

function gatherFigures(program: Program, runs: number, style: SimulationOptions): Survey {
  const variables = program.variables.flatMap((variable) => ("min" in variable ? variable.name : []));
  const work = survey(new Story(program), { ...style, runs, variables });
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
    if (value) showProgress("Playing", value.runs / runs);
  }
}

function describeFigures({ minutes, stats, checkpoints }: Survey): string {
  const spread = (values: number[]): string => {
    const [low, median, high] = values.map((value) => Number(value.toFixed(1)));
    return `${median} (${low} to ${high})`;
  };
  return [
    "\nMedians, with the range of 8 in 10 playthroughs:",
    `  Play time in minutes: ${spread(spreadOf(minutes))}`,
    ...stats.map(
      ({ name, spreads }) =>
        `  ${printable(name)} after ${count(checkpoints.at(-1)!, "choice")}: ${spread(spreads.at(-1)!)}`,
    ),
  ].join("\n");
}

export async function simulateCommand(
  folder: string,
  { runs, seed, playthrough, pursue, skill: skillName, figures: wantsFigures, json }: SimulateOptions,
): Promise<void> {
  const skill = PUZZLE_SKILLS.find((known) => known === skillName.toLowerCase());
  if (!skill) throw new Error(`--skill takes ${listWithOr(PUZZLE_SKILLS)}.`);
  const project = await loadValidProject(folder);
  const { program } = project;

  const start = performance.now();
  const style = { seed, playthrough, pursue, skill };
  const figures = wantsFigures ? gatherFigures(program, runs, style) : undefined;
  const odds = figures ?? countEndings(program, runs, style);
  const seconds = (performance.now() - start) / 1000;
  clearProgress();
  const errors = odds.errors.map(({ place, ...error }) => ({ ...error, ...locate(project, place) }));
  if (json)
    return printJson({
      runs,
      endings: Object.fromEntries(odds.endings),
      unfinished: odds.unfinished,
      errors,
      seconds,
      figures: figures && {
        ...figures,
        runs: undefined,
        endings: undefined,
        unfinished: undefined,
        errors: undefined,
      },
    });

  const rows = odds.endings.toSorted((a, b) => b[1] - a[1]);
  if (odds.unfinished > 0) rows.push(["(no ending)", odds.unfinished]);
  const width = Math.max(0, ...rows.map(([name]) => name.length));
  for (const [name, times] of rows) {
    const bar = colors.cyan("█".repeat(Math.ceil((times / runs) * BAR_WIDTH)));
    console.log(`${printable(name).padEnd(width)} ${((times / runs) * 100).toFixed(1).padStart(5)}% ${bar}`);
  }
  for (const { file, line, code, message, runs: times } of errors)
    console.log(
      colors.red(printable(`${file}:${line} ${code} stopped ${count(times, "playthrough")}: ${message}`)),
    );
  if (figures) console.log(describeFigures(figures));
  console.log(`\n${count(runs, "playthrough")} in ${seconds.toFixed(2)} s.`);
}
