import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  readdirSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, test } from "vitest";
import { compileProject, exampleProject } from "#compiler";
import { codeOf } from "./manual.ts";
import { inRepository } from "./served-project.ts";

const MINUTES = 60_000;
const home = mkdtempSync(join(tmpdir(), "scenewright-"));
const clone = join(home, "clone");
// `npm test` and Vitest tell their children where they run and in what mode. A user's shell does not.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_config_(local_)?prefix|NODE_ENV|VITEST.*)$/.test(name),
  ),
);
const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, env, encoding: "utf8", stdio: "pipe" });

beforeAll(() => {
  const files = run(
    inRepository(""),
    "git",
    "ls-files",
    "-z",
    "--cached",
    "--others",
    "--exclude-standard",
  ).split("\0");
  for (const file of files.filter((path) => path && existsSync(inRepository(path))))
    cpSync(inRepository(file), join(clone, file));
  run(clone, "git", "init", "-q");
  run(clone, "git", "add", "-A");
  run(clone, "git", "-c", "user.name=Test", "-c", "user.email=test@example.org", "commit", "-qm", "Test");
});

afterAll(() => rmSync(home, { recursive: true }), MINUTES);

/** Goes through a new user's first commands. */
async function useCommand(prefix) {
  const command = join(prefix, "bin/scenewright");
  const project = join(prefix, "game");
  run(prefix, command, "new", project, "--template", "sample");
  expect(run(prefix, command, "check", project)).toContain("No problems");
  run(prefix, command, "build", project, "--target", "web", "--out", join(prefix, "out"));
  expect(readdirSync(join(prefix, "out"))).toContain("index.html");

  const schema = /\$schema=(\S+)/.exec(readFileSync(join(project, "project.yaml"), "utf8"))[1];
  expect(JSON.parse(readFileSync(join(project, schema), "utf8")).required).toContain("start");
  expect(readFileSync(join(project, ".gitattributes"), "utf8")).toContain("strings.csv merge=union");

  const server = spawn(command, ["open", project, "--port", "0", "--no-browser"], { env });
  try {
    const [output] = await once(server.stdout, "data");
    expect(await (await fetch(/http\S+/.exec(output)[0])).text()).toContain("<title>Scenewright");
  } finally {
    server.kill();
    await once(server, "exit");
  }
}

test("the command works when installed from a git URL", { timeout: 6 * MINUTES }, async () => {
  const prefix = join(home, "from-git");
  run(
    home,
    "npm",
    "install",
    "--global",
    "--prefix",
    prefix,
    "--prefer-offline",
    `git+${pathToFileURL(clone).href}`,
  );
  await useCommand(prefix);
});

test(
  "the command and the typed runtime work when installed from the tarball",
  { timeout: 6 * MINUTES },
  async () => {
    run(clone, "npm", "pack", "--prefer-offline", "--pack-destination", home);
    const tarball = join(
      home,
      readdirSync(home).find((name) => name.endsWith(".tgz")),
    );
    const prefix = join(home, "from-tarball");
    run(home, "npm", "install", "--global", "--prefix", prefix, "--prefer-offline", tarball);
    await useCommand(prefix);

    const game = join(prefix, "lib/own-game");
    mkdirSync(game);
    writeFileSync(join(game, "play.mts"), codeOf("docs/embedding.md")[0]);
    writeFileSync(
      join(game, "wrong.mts"),
      'import { Story } from "scenewright/runtime";\ndeclare const story: Story;\nstory.program.player.accent = 5;\n',
    );
    const compile = (file) =>
      run(
        game,
        process.execPath,
        inRepository("node_modules/typescript/bin/tsc"),
        "--strict",
        "--module",
        "nodenext",
        "--skipLibCheck",
        file,
      );
    compile("play.mts");
    expect(() => compile("wrong.mts")).toThrow(
      expect.objectContaining({ stdout: expect.stringContaining("not assignable") }),
    );

    const { program } = compileProject(
      exampleProject({ "scenes/main.story": "== ending start\nOne\n* Go\n  Two\n" }),
    );
    const script = `import { playThrough } from "./play.mjs"; playThrough(${JSON.stringify(program)}, console.log);`;
    expect(run(game, process.execPath, "--input-type=module", "-e", script)).toBe("One\nTwo\n");
  },
);
