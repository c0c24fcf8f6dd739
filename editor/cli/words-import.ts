import { readFileSync, statSync } from "node:fs";
import {
  BAD_PACK_NAME,
  MAX_IMPORT_BYTES,
  TOO_LARGE,
  describePlan,
  isPackName,
  planImport,
  readIncoming,
} from "#poetry";
import type { ImportOptions, ImportPlan, ImportProblem } from "#poetry";
import { LimitError } from "#schemas";
import { causeOf } from "../server/file-errors.ts";
import { colors } from "./colors.ts";
import { count, printJson, printable } from "./report.ts";
import { loadLexicon } from "./words-project.ts";
import { writeChanges } from "./write-changes.ts";

const MOST_SHOWN = 50;

function shortened(lines: string[]): string[] {
  const hidden = lines.length - MOST_SHOWN;
  return hidden > 0 ? [...lines.slice(0, MOST_SHOWN), `… and ${hidden.toLocaleString("en")} more.`] : lines;
}

function refusal(path: string, problems: ImportProblem[]): Error {
  const lines = problems.map(({ place, message }) => `${path}${place && `, ${place}`}: ${message}`);
  const message = [...shortened(lines), "Nothing was changed."].join("\n");
  return problems.some(({ isLimit }) => isLimit) ? new LimitError(message) : new Error(message);
}

function readBytes(path: string): Uint8Array {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) throw new Error("It is not a file.");
    if (stats.size > MAX_IMPORT_BYTES) throw new LimitError(TOO_LARGE);
    return readFileSync(path);
  } catch (error) {
    if (error instanceof LimitError)
      throw refusal(path, [{ place: "", message: error.message, isLimit: true }]);
    throw refusal(path, [{ place: "", message: causeOf(error) }]);
  }
}

function listChanges({ added, updated }: ImportPlan): string[] {
  const changed = updated.map(({ text, cells }) => {
    const list = cells.map(({ column, from, to }) => `${column} ${from || "empty"} → ${to || "empty"}`);
    return `${colors.yellow("~")} ${printable(`${text}: ${list.join(", ")}`)}`;
  });
  const fresh = added.map(
    ({ text, file }) => `${colors.green("+")} ${printable(text)} ${colors.dim(printable(file))}`,
  );
  return [...shortened(changed), ...shortened(fresh)];
}

export async function importCommand(
  folder: string,
  path: string,
  { json, dryRun, ...options }: ImportOptions & { json?: boolean; dryRun?: boolean },
): Promise<void> {
  if (options.pack !== undefined && !isPackName(options.pack)) throw new Error(`--pack: ${BAD_PACK_NAME}`);
  // An import may be the very thing that mends an invalid cell.
  const { lexicon, files } = await loadLexicon(folder, () => false);
  const incoming = await readIncoming(path, readBytes(path), lexicon.tags);
  if (incoming.problems.length > 0) throw refusal(path, incoming.problems);
  const plan = await planImport(incoming, lexicon, files, options);
  const { changes, ...summary } = plan;
  if (!dryRun) writeChanges(folder, files.texts, changes);
  if (json) return printJson({ ...summary, ignored: incoming.ignored, written: !dryRun });

  const lines = listChanges(plan);
  if (incoming.ignored.length > 0) {
    lines.push(
      colors.yellow(
        printable(`Left out, as the project has no such tag or column: ${incoming.ignored.join(", ")}.`),
      ),
    );
  }
  if (plan.kept > 0)
    lines.push(
      `Kept ${count(plan.kept, "value")} where the file's cell is empty; --clear-empty clears them.`,
    );
  console.log([...lines, `${describePlan(plan)}.${dryRun ? " Nothing was written." : ""}`].join("\n"));
}
