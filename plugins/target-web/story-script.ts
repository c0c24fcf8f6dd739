import { packProgram, unpackProgram } from "#schemas";
import type { PackedProgram, Program } from "#schemas";

export const STORY_SCRIPT = "story.js";

/** Browsers parse JSON in a string much faster than the same data written as code. */
export function storyScript(program: Program): string {
  return `Scenewright.startPage(JSON.parse(${JSON.stringify(JSON.stringify(packProgram(program)))}));\n`;
}

/** Reads the program back out of such a script, without running it. It throws if there is none. */
export function programInScript(script: string): Program {
  const quoted = script.slice(script.indexOf('"'), script.lastIndexOf('"') + 1);
  return unpackProgram(JSON.parse(JSON.parse(quoted) as string) as PackedProgram);
}
