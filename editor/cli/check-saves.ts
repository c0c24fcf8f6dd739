import { readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { checkSaves, type SavesReport } from "#analysis";
import { ALL_TEXT_LIMIT, PROGRAM_FORMAT, type Program } from "#schemas";
import { STORY_SCRIPT, programInScript } from "../../plugins/target-web/index.ts";
import { colors } from "./colors.ts";
import { count, printable } from "./report.ts";

const MOST_SHOWN = 200;

async function readStoryScript(build: string): Promise<string> {
  if ((await stat(build)).isDirectory()) return readFile(join(build, STORY_SCRIPT), "utf8");
  if (!/\.zip$/i.test(build)) return readFile(join(build, "..", STORY_SCRIPT), "utf8");
  const found = unzipSync(await readFile(build), {
    filter: ({ name, originalSize }) =>
      name.split("/").at(-1) === STORY_SCRIPT && originalSize <= ALL_TEXT_LIMIT,
  });
  return strFromU8(Object.values(found)[0]!);
}

export async function compareWithBuild(build: string, program: Program): Promise<SavesReport> {
  const released = await readStoryScript(build)
    .then(programInScript)
    .catch(() => {
      throw new Error(
        `--saves takes the folder or the zip of a web export, and ${build} has no readable ${STORY_SCRIPT}.`,
      );
    });
  if (released.format > PROGRAM_FORMAT) throw new Error(`${build} was exported by a newer Scenewright.`);
  return checkSaves(released, program);
}

export function formatSaves({ places, risks, lostVariables, formerId }: SavesReport): string {
  const lines = risks.slice(0, MOST_SHOWN).map(({ outcome, scene, place, node }) => {
    const label = outcome === "refused" ? colors.red("refused ") : colors.yellow("restarts");
    const fate = outcome === "refused" ? `"${node}" is gone` : `play resumes at the start of "${node}"`;
    return `${label}  ${printable(`${scene}, at ${place}: ${fate}.`)}`;
  });
  if (risks.length > MOST_SHOWN)
    lines.push(`… and ${count(risks.length - MOST_SHOWN, "more place")}; --json lists them all.`);
  if (lostVariables.length > 0)
    lines.push(printable(`Saved values are dropped for: ${lostVariables.join(", ")}.`));
  const summary =
    formerId === undefined
      ? `Saves resume exactly at ${(places - risks.length).toLocaleString("en")} of ${count(places, "place")} in the old build.`
      : `No save would be found, because the game's id has changed. Put \`id: ${JSON.stringify(formerId)}\` in project.yaml.`;
  return [...lines, printable(summary)].join("\n");
}
