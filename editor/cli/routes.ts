import { analyseRoutes, describeChain } from "#analysis";
import type { NodeVerdict, RoutesReport } from "#analysis";
import { PROJECT_FILE } from "#schemas";
import { colors } from "./colors.ts";
import { clearProgress, showProgress } from "./progress.ts";
import { loadValidProject } from "./project.ts";
import { count, locate, printJson, printable } from "./report.ts";

export interface RoutesCommandOptions {
  budget?: number;
  json?: boolean;
}

/** A longer route would fill the terminal; `--json` has it. */
const LONGEST_SHOWN = 150;

function describe(node: NodeVerdict): string {
  const title = colors.bold(printable(node.title));
  if (node.verdict === "impossible")
    return `${colors.red("impossible")}  ${title}: ${printable(node.reason)}`;
  if (node.verdict === "unknown") {
    const advice = node.reason ?? "no route and no proof was found; try a larger --budget";
    return `${colors.yellow("unknown")}     ${title}: ${printable(advice)}`;
  }
  const flags = `${node.choose.length > 0 ? `--choose ${node.choose.join(",")} ` : ""}--seed ${node.seed}`;
  const later = node.after ? ` on a later playthrough, after ${printable(describeChain(node.after))}` : "";
  return `${colors.green("reachable")}   ${title}${later}  ${colors.dim(node.choose.length > LONGEST_SHOWN ? `in ${count(node.choose.length, "choice")}` : flags)}`;
}

export async function routesCommand(folder: string, { budget, json }: RoutesCommandOptions): Promise<void> {
  const project = await loadValidProject(folder);
  let report!: RoutesReport;
  for (const latest of analyseRoutes(project.program, { budget })) {
    if (latest) showProgress("Searching", (report = latest).progress);
  }
  clearProgress();
  const { endings, dates } = report;
  const findings = report.findings.map(({ kind, message, place }) => ({
    kind,
    message,
    ...(place ? locate(project, place) : { file: PROJECT_FILE, line: undefined }),
  }));
  if (json) {
    const complete = (node: NodeVerdict): object => ({ choose: [], seed: 1, ...node });
    return printJson({ endings: endings.map(complete), dates: dates.map(complete), findings });
  }
  const section = (title: string, rows: string[]): string[] =>
    rows.length > 0 ? [colors.underline(title), ...rows, ""] : [];
  const reachable = endings.filter(({ verdict }) => verdict === "reachable").length;
  const lines = [
    ...section("Endings", endings.map(describe)),
    ...section("Dates", dates.map(describe)),
    ...section(
      "Also found",
      findings.map(({ file, line, message }) => printable(`${file}${line ? `:${line}` : ""} ${message}`)),
    ),
    `${reachable} of ${count(endings.length, "ending")} reachable.`,
  ];
  console.log(lines.join("\n"));
}
