import colors from "picocolors";
import { PUZZLE_SKILLS, Simulation } from "#analysis";
import { listWithOr } from "#language";
import { clearProgress, showProgress } from "./progress.ts";
import { loadValidProject } from "./project.ts";
import { count, printJson, printable } from "./report.ts";

export interface SimulateOptions {
  runs: number;
  seed: number;
  pursue?: string;
  skill: string;
  json?: boolean;
}

const BATCHES = 50;
const BAR_WIDTH = 40;

export async function simulateCommand(
  folder: string,
  { runs, seed, pursue, skill: skillName, json }: SimulateOptions,
): Promise<void> {
  const skill = PUZZLE_SKILLS.find((known) => known === skillName.toLowerCase());
  if (!skill) throw new Error(`--skill takes ${listWithOr(PUZZLE_SKILLS)}.`);
  const { program } = await loadValidProject(folder);

  const start = performance.now();
  const simulation = new Simulation(program, { seed, pursue, skill });
  let odds = simulation.play(0);
  while (odds.runs < runs) {
    odds = simulation.play(Math.min(Math.ceil(runs / BATCHES), runs - odds.runs));
    showProgress("Playing", odds.runs / runs);
  }
  const seconds = (performance.now() - start) / 1000;
  clearProgress();
  if (json)
    return printJson({
      runs,
      endings: Object.fromEntries(odds.endings),
      unfinished: odds.unfinished,
      seconds,
    });

  const rows = odds.endings.toSorted((a, b) => b[1] - a[1]);
  if (odds.unfinished > 0) rows.push(["(no ending)", odds.unfinished]);
  const width = Math.max(0, ...rows.map(([name]) => name.length));
  for (const [name, times] of rows) {
    const bar = colors.cyan("█".repeat(Math.ceil((times / runs) * BAR_WIDTH)));
    console.log(`${printable(name).padEnd(width)} ${((times / runs) * 100).toFixed(1).padStart(5)}% ${bar}`);
  }
  console.log(`\n${count(runs, "playthrough")} in ${seconds.toFixed(2)} s.`);
}
