import { finish, runTests } from "#analysis";
import type { TestResult } from "#analysis";
import { routeTestsIn } from "#schemas";
import { Story } from "#vm";
import { colors } from "./colors.ts";
import { loadValidProject } from "./project.ts";
import { count, locate, printJson, printable } from "./report.ts";

export interface TestOptions {
  coverage?: boolean;
  json?: boolean;
}

export async function testCommand(folder: string, { coverage: listsAll, json }: TestOptions): Promise<void> {
  const project = await loadValidProject(folder);
  const { program, declarations, files } = project;
  const { results, coverage } = finish(runTests(new Story(program), declarations, routeTestsIn(files)));
  const failed = results.filter(({ failure }) => failure).length;
  if (failed > 0) process.exitCode = 1;

  const uncovered = coverage.uncovered.map(({ kind, text, place }) => ({
    kind,
    text,
    ...locate(project, place),
  }));
  if (json) {
    const tests = results.map(({ file, ending, failure }) => ({
      file,
      passed: !failure,
      ending,
      failure: failure && { ...failure, place: failure.place && locate(project, failure.place) },
    }));
    return printJson({
      tests,
      passed: results.length - failed,
      failed,
      coverage: { ...coverage, uncovered },
    });
  }
  if (results.length === 0)
    return console.log("There are no route tests in routes/. Record one from the editor's preview.");

  function describe({ file, failure }: TestResult): string {
    if (!failure) return `${colors.green("passed")}  ${printable(file)}`;
    const place = failure.place && locate(project, failure.place);
    const where = place ? `\n        The story was at ${place.file}:${place.line}.` : "";
    return `${colors.red("failed")}  ${printable(`${file}:${failure.line} ${failure.message}${where}`)}`;
  }
  const share = ([covered, all]: [number, number], noun: string): string =>
    `${covered} of ${count(all, noun)}`;
  const gaps = uncovered.map(({ file, line, kind, text }) =>
    printable(`${file}:${line} No test covers the ${kind} "${text}"`),
  );
  const lines = [
    ...results.map(describe),
    "",
    ...(listsAll ? gaps : []),
    `${share([results.length - failed, results.length], "route test")} passed.`,
    `They cover ${share(coverage.scenes, "scene")}, ${share(coverage.options, "option")} and ${share(coverage.lines, "line")}.${gaps.length > 0 && !listsAll ? " --coverage lists the rest." : ""}`,
  ];
  console.log(lines.join("\n"));
}
