import { PACING_RUNS, auditStory, checkPacing, finish } from "#analysis";
import type { AuditItem } from "#analysis";
import { PLAN_FILE } from "#schemas";
import { Story } from "#vm";
import { colors } from "./colors.ts";
import { loadProject } from "./project.ts";
import { count, locate, printJson, printable } from "./report.ts";

function wordsOf({ words, target }: { words: number; target?: number }): string {
  return target === undefined
    ? count(words, "word")
    : `${words.toLocaleString("en")} of ${count(target, "word")}`;
}

function describe(item: AuditItem): string {
  const waits = item.waitsFor.length > 0 ? `, waits for ${item.waitsFor.join(", ")}` : "";
  const remark = item.remark ? `\n       ${colors.yellow(printable(item.remark))}` : "";
  return `${item.status.padEnd(6)} ${colors.bold(printable(item.title))}: ${wordsOf(item)}${printable(waits)}${remark}`;
}

export async function auditCommand(folder: string, { json }: { json?: boolean }): Promise<void> {
  const project = await loadProject(folder);
  const { pacing: rules, problem, ...audit } = auditStory(project, project.files.texts);
  if (project.isRefused) throw new Error(project.diagnostics[0]?.message);
  if (problem) throw new Error(problem);
  const pacing = finish(checkPacing(new Story(project.program), rules, project.chapters)).map(
    ({ place, ...breach }) => ({
      ...breach,
      ...(place ? locate(project, place) : { file: PLAN_FILE, line: 1 }),
    }),
  );
  if (json) return printJson({ ...audit, next: audit.next?.id, pacing });

  const done = audit.items.filter(({ status }) => status === "done").length;
  const lines = [
    ...audit.items.map(describe),
    ...pacing.map(({ file, line, message, runs }) =>
      printable(`${file}:${line} ${message}${runs ? ` (${runs} of ${PACING_RUNS} playthroughs)` : ""}`),
    ),
    `${done} of ${count(audit.items.length, "item")} done; ${wordsOf(audit)}.`,
    ...(audit.next ? [`Next: ${printable(audit.next.title)}`] : []),
  ];
  console.log(lines.join("\n"));
}
