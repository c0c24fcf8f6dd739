import { join } from "node:path";
import { scenewright } from "./command.ts";
import { expect, inRepository, test } from "./open-editor.ts";

const SCRIPT =
  "== scene quay\n@status done\nThe ferry is loading.\n* Board\n  -> away\n* Stay\n  -> home\n== ending away\nAway.\n== ending home\nHome.\n";

test("test, audit, simulate and check --saves report on a project as it changes", ({ makeProject }) => {
  const project = makeProject({
    "project.yaml": "format: 1\ntitle: Ferry\nstart: quay\n",
    "scenes/a.story": SCRIPT,
    "routes/away.yaml": "Format: 1\r\nSteps:\r\n  - Choose: board\r\n\r\nEnding: Away\r\n",
  });
  const { folder } = project;
  const json = (...args: string[]) => JSON.parse(scenewright(...args, "--json").stdout);
  const build = join(folder, ".old");
  expect(scenewright("build", folder, "--out", build).status).toBe(0);
  expect(scenewright("test", folder, "--coverage")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('scenes/a.story:6 No test covers the option "Stay"'),
  });
  expect(json("simulate", folder, "--runs", "10", "--figures").figures.visits).toContainEqual(["quay", 10]);

  project.write(
    "scenes/a.story",
    SCRIPT.replace("The ferry is loading.", "// TODO").replace("-> away", "-> home"),
  );
  expect(scenewright("test", folder)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining(
      'routes/away.yaml:5 Expected the ending "Away", but play reached the ending "home".',
    ),
  });
  expect(json("audit", folder)).toMatchObject({ items: [{ marked: "done", status: "draft" }], next: "quay" });
  expect(json("check", folder, "--saves", build).saves.risks).toEqual([
    { outcome: "restarts", scene: "quay", place: '"The ferry is loading."', node: "quay" },
  ]);
  expect(scenewright("check", folder, "--saves", folder)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("story.js"),
  });
});

test("the sample's route tests pass", () => {
  const { passed, failed } = JSON.parse(scenewright("test", inRepository("sample-project"), "--json").stdout);
  expect(passed).toBeGreaterThan(1);
  expect(failed).toBe(0);
});

test("each ending of the café is reachable, by a route that replays", () => {
  const folder = inRepository("plugins/target-msx2/templates/kissaten");
  const { endings } = JSON.parse(scenewright("routes", folder, "--json").stdout);
  expect(endings.length).toBeGreaterThan(0);
  for (const { id, choose, seed } of endings) {
    const { stdout } = scenewright(
      "play",
      folder,
      "--json",
      "--seed",
      String(seed),
      "--choose",
      choose.join(","),
    );
    expect(stdout).toContain(`{"type":"ending","id":"${id}"`);
  }
});
