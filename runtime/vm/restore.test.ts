import { expect, test } from "vitest";
import { compileProject, exampleProject } from "#compiler";
import { Story, plainText, restoreRun, saveRun } from "./index.ts";

const story = (script, files) =>
  new Story(compileProject(exampleProject({ "scenes/main.story": script, ...files })).program);
const show = (event) => (event.options ?? [event]).map(({ spans }) => plainText(spans)).join("|");

/** Saves at the nth event, and says how and where the changed story resumes. */
function resume(before, events, after, files) {
  const run = story(before).start();
  for (let index = 0; index < events; index++) run.next();
  const restored = restoreRun(story(after, files), saveRun(run));
  if (!restored.run) return [restored.resumed];
  return [
    restored.resumed,
    show(restored.run.next()),
    restored.run.get("coins") ?? restored.run.get("purse"),
  ];
}

const CALLING =
  "== scene start\nOne\n@set coins = 5\n@call booth\nAfter\n@end\n== scene booth\nTwo\n@set coins = 7\nThree\n";

test("it resumes at its line when others are added around it", () => {
  expect(resume(CALLING, 3, CALLING.replace("Two", "New\nTwo").replace("One", "Zero\nOne"))).toEqual([
    "exactly",
    "Three",
    7,
  ]);
});

test("without its line, it starts that node again with the state that it had there", () => {
  expect(resume(CALLING, 3, CALLING.replace("Three\n", ""))).toEqual(["at-node-start", "Two", 5]);
});

test("without its call, it starts the caller again", () => {
  expect(resume(CALLING, 3, CALLING.replace("@call booth\n", ""))).toEqual(["at-node-start", "One", 3]);
});

test("starting a node again also gives back its visits and what @once had used up", () => {
  const before =
    "== scene start\nFirst @once\n@call booth\n== scene booth\nOnce @once\n@call till\nLast\n== scene till\n";
  const after = before.replace("Once @once", "Once @once\nTill {{visits(till)}}").replace("Last\n", "");
  const run = story(before).start();
  for (let index = 0; index < 3; index++) run.next();
  const saved = saveRun(run);
  expect(saved.frames.map(({ entry }) => entry.values)).toEqual([[], []]);
  const restored = restoreRun(story(after), saved).run;
  expect([show(restored.next()), show(restored.next())]).toEqual(["Once", "Till 0"]);
  expect(saveRun(restored).memory.used).toEqual(saved.memory.used);
});

test("a save whose frames hold whole states still resumes", () => {
  const state = (coins) => ({ values: [["coins", coins]], visits: [["start", 1]], used: [], random: 1 });
  const frames = [{ node: "start", at: [{ id: "gone" }], entry: { ...state(3), values: [] } }];
  const { run } = restoreRun(story(CALLING), { frames, memory: state(7), retired: [] });
  expect([show(run.next()), run.get("coins"), run.visits("start")]).toEqual(["One", 3, 1]);
});

test("without its node, it is refused", () => {
  expect(resume(CALLING, 1, "== ending other\nText")).toEqual(["never"]);
});

test("it resumes at its choice while one option remains", () => {
  expect(resume("== scene start\nOne\n* A\n* B", 2, "== scene start\nOne\n* C\n* B")).toEqual([
    "exactly",
    "C|B",
    3,
  ]);
});

test("it is not misled by a line with the same text", () => {
  const before = "== scene start\nOne\n...\nTwo\n";
  const run = story(before).start();
  run.next();
  run.next();
  const restored = restoreRun(story("== scene start\n...\nOne\n...\nTwo\n"), saveRun(run)).run;
  expect([show(restored.next()), show(restored.next())]).toEqual(["...", "Two"]);
  expect(resume("== scene start\nOne\n...\nTwo\n...\n", 2, "== scene start\nZero\nOne\nTwo\n...\n")).toEqual([
    "at-node-start",
    "Zero",
    3,
  ]);
});

test("renamed scenes and variables are followed, and values are fitted to a new range", () => {
  const project =
    "format: 1\ntitle: T\nstart: quay\nvariables:\n  purse: { max: 4 }\nrenamed:\n  scenes: { start: quay }\n  variables: { coins: purse }\n";
  const before = "== scene start\n@set coins = 9\nOne\n";
  const after = "== scene quay\n@set purse += 1\nFirst\n";
  expect(resume(before, 1, after, { "project.yaml": project })).toEqual(["at-node-start", "First", 4]);
});
