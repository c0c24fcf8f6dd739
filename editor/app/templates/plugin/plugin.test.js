import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

/** Runs a command on a copy of the example, with `script` added to it. Gives the JSON and the copy's folder. */
function run(context, script, command, ...flags) {
  const folder = mkdtempSync(join(tmpdir(), "stagehand-"));
  context.after(() => rmSync(folder, { recursive: true }));
  for (const name of ["example", "plugin.js", "package.json"])
    cpSync(new URL(name, import.meta.url), join(folder, name), { recursive: true });
  appendFileSync(join(folder, "example/scenes/storm.story"), script);
  const args = [command, "example", "--json", "--plugin", "plugin.js", ...flags];
  // On Windows an installed command is a batch file, which only a shell starts.
  const shell = process.platform === "win32";
  const { stdout, error } = spawnSync("scenewright", args, { cwd: folder, encoding: "utf8", shell });
  assert.ifError(error);
  return { folder, output: JSON.parse(stdout) };
}

function problemsWith(context, script) {
  return run(context, script, "check").output.diagnostics.map(({ code, line }) => `${code} on ${line}`);
}

await test("a wrong strength and a long line are problems, and the example has no others", (context) => {
  const script = `@rumble loud\n${"Rain. ".repeat(40)}\n`;
  assert.deepEqual(problemsWith(context, script), ["syntax on 5", "long-line on 6"]);
});

await test("the target exports what is spoken", (context) => {
  const { folder } = run(context, "", "build", "--target", "dialogue", "--out", "build");
  assert.equal(readFileSync(join(folder, "build/dialogue.txt"), "utf8"), "robin: That was close.\n");
});
