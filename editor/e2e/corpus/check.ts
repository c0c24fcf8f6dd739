// Imports every story in a folder, and checks its words, its share of converted constructs and its play:
//   npm run corpus -- FOLDER      where FOLDER holds <format>/<story>/…

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { importStory } from "#importing";
import type { SourceFile } from "#importing";
import { decodeText } from "#schemas";
import { IMPORTERS } from "../../app/importers.ts";
import { dice } from "../../bench/generated-story.ts";
import { listSourceFiles } from "../../cli/source-files.ts";
import { compileImport, transcriptOf } from "../imported-story.ts";
import type { Imported } from "../imported-story.ts";
import { formatOf } from "./formats.ts";
import { followPlan } from "./yarn-plan.ts";

const PLAYTHROUGHS = 200;
const MOST_CHOICES = 500;
const LEAST_SHARE = 0.95;
/** Pictures and the host's own scripts are not the story's flow or logic. They are counted apart. */
const HOST_CODE = /^(?:<<script>>|<<run>>|<[a-z]+>|\[img\]|JavaScript)$/;

const HOST_FUNCTION = /\w\(/;

function foldersIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? join(folder, entry.name) : [],
  );
}

function wordsIn(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{M}]+/gu) ?? [];
}

/** The words that the source has more often than the project. A speaker's name may have become an id. */
function lostWords(prose: string, { texts }: Imported): string[] {
  const counts = new Map<string, number>();
  const written = [...texts].filter(([path]) => /\.(story|ya?ml)$|^(?!strings|layout).*\.csv$/.test(path));
  for (const word of wordsIn(written.map(([, text]) => text.replaceAll(/\[\/?[ib]\]|\\n/g, " ")).join(" ")))
    counts.set(word, (counts.get(word) ?? 0) + 1);
  const names = new Set(wordsIn(texts.get("cast.yaml") ?? ""));
  return wordsIn(prose).filter((word) => {
    counts.set(word, (counts.get(word) ?? 0) - 1);
    return counts.get(word)! < 0 && !names.has(word);
  });
}

function play({ story }: Imported): { errors: string[]; endings: number } {
  const lasts = Array.from({ length: PLAYTHROUGHS }, (_, index) => {
    const roll = dice(index + 1);
    let choices = 0;
    const choose = (options: string[]): number | undefined =>
      ++choices > MOST_CHOICES ? undefined : roll(0, options.length - 1);
    return transcriptOf(story, choose, index + 1).at(-1) ?? "ERROR Nothing was shown.";
  });
  const distinct = [...new Set(lasts)];
  return {
    errors: distinct.filter((row) => row.startsWith("ERROR")),
    endings: distinct.filter((row) => row.startsWith("ENDING")).length,
  };
}

/** A plan may fail only if its script asks the game for a value. */
async function checkPlans(plans: SourceFile[], files: SourceFile[]): Promise<string[]> {
  const faults: string[] = [];
  const hosted: string[] = [];
  for (const plan of plans) {
    const script = files.filter(({ path }) => path === plan.path.replace(/testplan$/, "yarn"));
    const { story, unconverted } = compileImport(await importStory(script, IMPORTERS));
    const fault = followPlan(story, decodeText(await plan.read()) ?? "");
    if (fault && unconverted.some(({ origin }) => HOST_FUNCTION.test(origin.source))) hosted.push(plan.path);
    else if (fault) faults.push(`${plan.path}: ${fault}`);
  }
  const followed = plans.length - hosted.length - faults.length;
  console.log(
    `${followed} of ${plans.length} plans followed; these need the game's functions: ${hosted.join(", ")}`,
  );
  return faults;
}

async function checkStory(folder: string): Promise<string[]> {
  const files = listSourceFiles([folder]);
  const imported = compileImport(await importStory(files, IMPORTERS));
  let prose = "";
  let constructs = 0;
  for (const file of files) {
    const format = formatOf(file.path);
    if (!format) continue;
    const raw = decodeText(await file.read()) ?? "";
    const text = format.open?.(raw) ?? raw;
    prose += `${format.prose(text)}\n`;
    constructs += text.match(format.constructs)?.length ?? 0;
  }
  // An included passage repeats its comments.
  const left = [
    ...new Map(imported.unconverted.map(({ origin }) => [JSON.stringify(origin), origin])).values(),
  ];
  const logic = left.filter(({ construct }) => !HOST_CODE.test(construct)).length;
  const share = 1 - logic / Math.max(constructs, 1);
  const lost = lostWords(prose, imported);
  const plans = files.filter(({ path }) => path.endsWith(".testplan"));
  // Scripts that have plans are a story each, and their plans say how they play.
  const { errors, endings } =
    plans.length > 0 ? { errors: await checkPlans(plans, files), endings: 0 } : play(imported);
  console.log(
    `${folder}: ${imported.scenes} scenes; ${(100 * share).toFixed(1)}% of ${constructs} constructs converted, ` +
      `${left.length - logic} pictures and scripts left; ${lost.length} of ${wordsIn(prose).length} words lost; ${endings} of ${imported.story.program.nodes.filter(({ kind }) => kind === "ending").length} endings reached`,
  );
  return [
    ...imported.diagnostics.filter(({ severity }) => severity === "error").map(({ message }) => message),
    ...errors,
    ...(share < LEAST_SHARE ? ["Too little was converted."] : []),
    ...(lost.length > 0 ? [`Lost: ${lost.slice(0, 30).join(" ")}`] : []),
  ];
}

const [root] = process.argv.slice(2);
if (!root) throw new Error("Name a folder that holds <format>/<story>/…");
for (const folder of foldersIn(root).flatMap(foldersIn)) {
  const faults = await checkStory(folder).catch((error: Error) => [`${folder}: ${error.message}`]);
  for (const fault of faults) console.log(`  FAILED ${fault}`);
  if (faults.length > 0) process.exitCode = 1;
}
