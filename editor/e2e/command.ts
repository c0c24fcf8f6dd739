import { spawnSync } from "node:child_process";
import { inRepository } from "./served-project.ts";

export interface CommandResult {
  status: number | null;
  stdout: string;
  stderr: string;
}

/** Runs the built `scenewright` command to its end. */
export function scenewright(...args: string[]): CommandResult {
  // Its output is piped, so it must have no colours, even under CI.
  const env = { ...process.env, CI: "true", NO_COLOR: undefined, FORCE_COLOR: undefined };
  return spawnSync(process.execPath, [inRepository("dist/cli/scenewright.js"), ...args], {
    encoding: "utf8",
    maxBuffer: 2 ** 30,
    env,
  });
}
