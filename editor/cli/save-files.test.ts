import { join } from "node:path";
import { expect, test } from "vitest";
import { scenewright } from "../e2e/command.ts";
import { makeFolder } from "../e2e/temporary-folder.ts";

const SCRIPT = `== scene start
Hello.
* Roll
  @set die = random(1, 1000)
* Pass
Midway.
* Show
  You rolled {{die}} and {{random(1, 1000)}}.
-> done
== ending done
Bye.
`;

function open() {
  const project = makeFolder({
    "project.yaml": "format: 1\ntitle: T\nstart: start\nvariables: { die: 0 }\n",
    "scenes/a.story": SCRIPT,
  });
  const play = (...flags: string[]) => scenewright("play", project.folder, "--json", ...flags);
  return { project, play, save: join(project.folder, "here.json") };
}

test("--load prints the pending choice again, and goes on as one sitting would", () => {
  const { project, play, save } = open();
  const first = play("--seed", "7", "--choose", "1", "--save", save).stdout.trim().split("\n");
  const rest = play("--load", save, "--choose", "1").stdout.trim().split("\n");
  expect(rest[0]).toBe(first.at(-1));
  expect([...first, ...rest.slice(1)]).toEqual(
    play("--seed", "7", "--choose", "1,1").stdout.trim().split("\n"),
  );

  project.write("scenes/a.story", SCRIPT.replace("* Show\n  ", ""));
  const restarted = play("--load", save);
  expect(restarted.stdout).toMatch(/^{"type":"notice".*start of the scene.*\n.*"Hello\."/);
  expect(restarted.status).toBe(0);
});

test("a file that is no good save is neither loaded nor written over", () => {
  const { project, play, save } = open();
  expect(play("--load", save)).toMatchObject({ status: 1, stderr: expect.stringContaining("no save at") });
  const newer = '{"kind":"scenewright-save","format":99}';
  project.write("here.json", newer);
  for (const flag of ["--load", "--save"]) {
    expect(play(flag, save)).toMatchObject({ status: 1, stderr: expect.stringContaining("newer version") });
  }
  expect(project.read("here.json")).toBe(newer);
});
