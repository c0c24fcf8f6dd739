import { packProgram, unpackProgram } from "#schemas";
import type { PackedProgram, Program } from "#schemas";

export const STORY_SCRIPT = "story.js";

/** V8 takes more than linear time to read one very long string in a script. */
const PIECE_LENGTH = 50_000;

/** Browsers parse JSON in a string much faster than the same data written as code. */
export function storyScript(program: Program): string {
  const json = JSON.stringify(packProgram(program));
  const pieces: string[] = [];
  for (let at = 0; at < json.length; at += PIECE_LENGTH) pieces.push(json.slice(at, at + PIECE_LENGTH));
  return `Scenewright.startPage(JSON.parse(${JSON.stringify(pieces)}.join('')));\n`;
}

/** Reads the program back out of such a script, without running it. It throws if there is none. */
export function programInScript(script: string): Program {
  const quoted = script.slice(script.indexOf('"'), script.lastIndexOf('"') + 1);
  const pieces = JSON.parse(`[${quoted}]`) as string[];
  return unpackProgram(JSON.parse(pieces.join("")) as PackedProgram);
}
