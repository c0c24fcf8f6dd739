import { describeDeclaration, describeLine, describeReach, describeScene, hasChanges } from "#analysis";
import { reviewChanges, reviewReach } from "#analysis";
import type { ReachChanges, SceneChange, StoryChanges } from "#analysis";
import { compileProject } from "#compiler";
import type { CompiledProject } from "#compiler";
import { PLUGINS } from "../app/plugins.ts";
import { folderHistory } from "../server/history-folder.ts";
import { readFolder } from "../server/read-folder.ts";
import { colors } from "./colors.ts";
import { count, printJson, printable } from "./report.ts";
import { findVersion, lastVersion } from "./versions.ts";
import type { Version } from "./versions.ts";

export interface DiffOptions {
  list?: boolean;
  budget?: number;
  json?: boolean;
}

const removal = (text: string): string => colors.red(`    - ${printable(text)}`);
const addition = (text: string): string => colors.green(`    + ${printable(text)}`);

function formatChange(label: string, { before, after }: { before?: string; after?: string }): string[] {
  return [
    `  ${printable(label)}`,
    ...(before === undefined ? [] : [removal(before)]),
    ...(after === undefined ? [] : [addition(after)]),
  ];
}

function formatScene(scene: SceneChange): string[] {
  const { kind, name, file, line } = (scene.after ?? scene.before)!;
  const title = printable([`${kind} ${name}`, ...describeScene(scene)].join(", "));
  return [
    `${colors.bold(title)}  ${colors.dim(printable(`${file}:${line}`))}`,
    ...scene.lines.flatMap((change) => formatChange(describeLine(change), change)),
  ];
}

function formatReview({ declarations, scenes, files }: StoryChanges, reach: ReachChanges): string {
  const section = (title: string, rows: string[]): string[] =>
    rows.length > 0 ? [colors.bold(title), ...rows] : [];
  const routes = reach.skipped ? [reach.skipped] : reach.changes.map(describeReach);
  const sections = [
    section(
      "Routes",
      routes.map((sentence) => `  ${colors.yellow(printable(sentence))}`),
    ),
    section(
      "Declarations",
      declarations.flatMap((change) => formatChange(describeDeclaration(change), change)),
    ),
    ...scenes.map(formatScene),
    ...files.map(({ file, change, removed, added }) => [
      colors.bold(printable(`${file}, ${change}`)),
      ...removed.map(removal),
      ...added.map(addition),
    ]),
  ];
  return sections.map((rows) => (rows.length > 0 ? `${rows.join("\n")}\n\n` : "")).join("");
}

function compile({ label, files }: Version): CompiledProject {
  const project = compileProject(files, PLUGINS);
  if (project.isRefused) throw new Error(`${label} cannot be compared. ${project.diagnostics[0]?.message}`);
  return project;
}

async function listSnapshots(folder: string, json?: boolean): Promise<void> {
  const snapshots = await folderHistory(folder).list();
  if (json) return printJson({ snapshots });
  const rows = snapshots.map(
    ({ id, time, name }) => `${new Date(time).toISOString()}  ${id}  ${printable(name ?? "")}`,
  );
  console.log([...rows, `${count(rows.length, "snapshot")}.`].join("\n"));
}

export async function diffCommand(
  folder: string,
  [first, second]: (string | undefined)[],
  { list, budget, json }: DiffOptions,
): Promise<void> {
  const present: Version = { label: `folder:${folder}`, files: await readFolder(folder) };
  if (list) return listSnapshots(folder, json);
  const from = await (first === undefined ? lastVersion(folder) : findVersion(folder, first));
  const to = second === undefined ? present : await findVersion(folder, second);
  const [before, after] = [compile(from), compile(to)];
  const changes = reviewChanges(before, after);
  const routes = hasChanges(changes) ? reviewReach(before, after, budget) : { changes: [] };
  if (json) return printJson({ from: from.label, to: to.label, routes, ...changes });

  const { scenes, declarations, files } = changes;
  const tally = `${count(scenes.length, "scene")}, ${count(declarations.length, "declaration")} and ${count(files.length, "other file")}`;
  const summary = `${hasChanges(changes) ? tally : "Nothing"} changed from ${from.label} to ${to.label}.`;
  console.log(formatReview(changes, routes) + printable(summary));
}
