import { expect, test } from "vitest";
import { compileProject, exampleProject } from "#compiler";
import { applyChanges } from "#schemas";
import { restoreScene } from "./index.ts";

const file = "scenes/main.story";
const EARLIER = "== scene start\nOld start.\n\n== scene deck\nOld deck.\n\n// Old remark\n== ending last\n";

test.each([
  [
    "== scene start\nNew.\n\n== scene aboard\nNew deck.\n\n// New remark\n== ending last\n",
    "aboard",
    "== scene start\nNew.\n\n== scene aboard\nOld deck.\n\n// New remark\n== ending last\n",
  ],
  ["== scene start\nNew.", undefined, "== scene start\nNew.\n\n== scene deck\nOld deck.\n"],
])("restoring one scene of %j leaves the others, and its present name", (text, presentId, expected) => {
  const files = exampleProject({ [file]: text });
  const story = { snapshot: compileProject(files), files };
  const changes = restoreScene(story, exampleProject({ [file]: EARLIER }), { file, id: "deck" }, presentId);
  expect(applyChanges(files.texts, changes).get(file)).toBe(expected);
});
