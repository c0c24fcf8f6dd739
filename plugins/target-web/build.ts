import { isScoreFile } from "#schemas";
import type { BuildInput, BuildResult, Program } from "#schemas";
import { indexPage } from "./index-page.ts";

/** Browsers parse JSON in a string much faster than the same data written as code. */
function storyScript(program: Program): string {
  return `Scenewright.startPage(JSON.parse(${JSON.stringify(JSON.stringify(program))}));\n`;
}

/** A writer's notes on the cast may give the plot away, and no screen shows them. */
function withoutNotes(program: Program): Program {
  return { ...program, cast: program.cast.map((character) => ({ ...character, about: undefined })) };
}

/** A folder that plays from file:// or from any web server: classic scripts, and the assets as they are. */
export async function buildWeb(input: BuildInput): Promise<BuildResult> {
  const { program } = input;
  const encoder = new TextEncoder();
  const files = new Map<string, Uint8Array>([
    ["index.html", encoder.encode(indexPage(program, ["player.js", "story.js"]))],
    ["story.js", encoder.encode(storyScript(withoutNotes(program)))],
  ]);
  for (const name of ["player.js", "player.css", "licenses.txt"])
    files.set(name, await input.readResource(`player/${name}`));
  for (const path of new Set(Object.values(program.assets))) {
    if (!isScoreFile(path)) files.set(path, await input.readAsset(path));
  }
  return { files, diagnostics: [] };
}
