import { expect, test } from "vitest";
import { compileProject, exampleProject } from "#compiler";
import { startAt } from "#game";
import { Story } from "#vm";
import { Simulation, describeChain, findRoutes, finish, recordRoute, runTests } from "./index.ts";

const PROJECT = `format: 1
title: T
start: start
variables:
  ink: { start: 0, min: 0, max: 9, keep: new_game_plus }
  key: { start: false, keep: profile }
  unused: { start: false, keep: profile }
  saw_sea: { seen: sea }
  saw_never: { seen: never }
`;

const SCRIPT = `== scene start
* Sea
  -> sea
* Hill
  -> hill
* Well @if ink >= 2 and saw_sea
  -> well
* Door @if key and profile.endings >= 3
  -> door
* Never @if unused
  -> never
* Echo @if saw_never
  -> echo
== ending sea
== ending hill
@set ink += 1
== ending well
@set key = true
== ending door
== ending never
== ending echo
`;

const { program, declarations } = compileProject(
  exampleProject({ "project.yaml": PROJECT, "scenes/main.story": SCRIPT }),
);
const story = new Story(program);
const endings = Object.fromEntries(findRoutes(program).endings.map((ending) => [ending.id, ending]));

test("an ending of a later playthrough comes with a chain that the preview and a route test replay", () => {
  expect(endings.sea).toEqual({ id: "sea", title: "sea", verdict: "reachable", choose: [1], seed: 1 });
  expect(endings.well.after.toSorted()).toEqual(["hill", "hill", "sea"]);
  expect(endings.door.after).toContain("well");

  const { seed, choose } = endings.door;
  expect(startAt(story, { seed, choose }).game.moment.prompt).toMatchObject({ type: "ending", id: "door" });
  const file = ["routes/door.yaml", recordRoute(story, { seed, choose })];
  const [result] = finish(runTests(story, declarations, [file])).results;
  expect([result.ending, result.failure]).toEqual(["door", undefined]);
});

test("what hangs on a kept variable that nothing changes is still proved impossible", () => {
  expect([endings.never.verdict, endings.echo.verdict]).toEqual(["impossible", "impossible"]);
});

test("simulation counts a later playthrough", () => {
  const wells = (playthrough) =>
    new Map(new Simulation(program, { playthrough }).play(300).endings).get("well");
  expect(wells(3)).toBe(0);
  // Three of the eight ways through three games open the well, and one player in three then takes it.
  expect(Math.abs(wells(4) / 300 - 1 / 8)).toBeLessThan(0.07);
});

test("a misspelt ending under seen is reported with its correction", () => {
  const files = { "project.yaml": PROJECT.replace("seen: sea", "seen: wel"), "scenes/main.story": SCRIPT };
  expect(compileProject(exampleProject(files)).diagnostics).toMatchObject([
    { file: "project.yaml", line: 8, message: 'No ending is called "wel".', fixes: [{ changes: [{}] }] },
  ]);
});

test("a chain counts an ending that is reached several times in a row", () => {
  expect(describeChain(["hill", "hill", "sea", "hill"])).toBe("hill 2 times, then sea, then hill");
});
