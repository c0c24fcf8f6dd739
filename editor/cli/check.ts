import { checkAssets, findTarget, hasErrors } from "#compiler";
import { PLUGINS } from "../app/plugins.ts";
import { colors } from "./colors.ts";
import { hostFor } from "./files.ts";
import { loadProject } from "./project.ts";
import { count, diagnosticJson, formatDiagnostics, printJson } from "./report.ts";

export interface CheckOptions {
  target?: string;
  saves?: string;
  json?: boolean;
}

export async function checkCommand(
  folder: string,
  { target, saves: build, json }: CheckOptions,
): Promise<void> {
  const project = await loadProject(folder, target ? [findTarget(PLUGINS, target).id] : []);
  const { stats, files, program } = project;
  const diagnostics = [...project.diagnostics, ...(await checkAssets(project, PLUGINS, hostFor(folder)))];
  if (hasErrors(diagnostics)) process.exitCode = 1;
  // With errors, lines may be missing that the writer means to keep.
  const comparer =
    build === undefined || hasErrors(diagnostics) ? undefined : await import("./check-saves.ts");
  const saves = await comparer?.compareWithBuild(build!, program);
  if (json) return printJson({ diagnostics: diagnostics.map(diagnosticJson), stats, saves });

  const tally = (severity: string): string =>
    count(diagnostics.filter((found) => found.severity === severity).length, severity);
  const verdict =
    diagnostics.length === 0 ? colors.green("No problems") : `${tally("error")} and ${tally("warning")}`;
  const size = [count(stats.scenes, "scene"), count(stats.lines, "line"), count(stats.words, "word")].join(
    ", ",
  );
  console.log(`${formatDiagnostics(diagnostics, files)}${verdict} in ${size}.`);
  if (build !== undefined)
    console.log(saves ? comparer?.formatSaves(saves) : "Saves are checked once the errors are corrected.");
}
