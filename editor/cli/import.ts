import { REPORT_FILE, describeUnconverted, importStory } from "#importing";
import type { ImportResult } from "#importing";
import { IMPORTERS } from "../app/importers.ts";
import { colors } from "./colors.ts";
import { assertEmpty, howToOpen, writeNewProject } from "./new.ts";
import { clearProgress, showProgress } from "./progress.ts";
import { count, printJson, printable } from "./report.ts";
import { listSourceFiles } from "./source-files.ts";

const MOST_SHOWN = 20;

function describe({ title, format, scenes, notes, unconverted }: ImportResult): string[] {
  const lines = [`Imported "${title}" from ${format}: ${count(scenes, "scene")}.`, ...notes].map(printable);
  if (unconverted.length === 0) return lines;
  const shown = unconverted.slice(0, MOST_SHOWN).map((item) => `  ${printable(describeUnconverted(item))}`);
  const heading = `${count(unconverted.length, "part")} could not be converted. ${REPORT_FILE} has the whole list.`;
  return [...lines, "", colors.yellow(heading), ...shown];
}

export async function importCommand(
  paths: string[],
  { out, json }: { out: string; json?: boolean },
): Promise<void> {
  assertEmpty(out);
  showProgress("Reading", 0);
  const sources = listSourceFiles(paths);
  const result = await importStory(sources, IMPORTERS, { onProgress: showProgress });
  showProgress("Writing", 0.95);
  const files: Record<string, string | Uint8Array> = Object.fromEntries(result.texts);
  const byPath = new Map(sources.map((source) => [source.path, source]));
  for (const [path, source] of result.assets) files[path] = await byPath.get(source)!.read();
  writeNewProject(out, files);
  clearProgress();

  const unconverted = result.unconverted.map(({ origin: { file, line, source }, ...item }) => ({
    ...item,
    from: { file, line, text: source },
  }));
  if (json) printJson({ scenes: result.scenes, unconverted, notes: result.notes, leftOut: result.leftOut });
  else console.log([...describe(result), "", howToOpen(out)].join("\n"));
}
