import { spawnSync } from "node:child_process";
import { inRepository } from "./served-project.ts";

export interface CommandResult {
  status: number | null;
  stdout: string;
  stderr: string;
}

/** Runs the built `scenewright` command to its end. */
export function scenewright(...args: string[]): CommandResult {
  const env = { ...process.env, NO_COLOR: "1" };
  return spawnSync(process.execPath, [inRepository("dist/cli/scenewright.js"), ...args], {
    encoding: "utf8",
    maxBuffer: 2 ** 30,
    env,
  });
}
