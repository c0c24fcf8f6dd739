import { compileProject, exampleProject } from "#compiler";
import { expect, test } from "vitest";
import { Simulation } from "./simulate.ts";

test("playthroughs that an error stops are counted at its place", () => {
  const script = "== ending start\n* Share\n  @set coins = 6 / (coins - coins)\n* Keep\n";
  const { program } = compileProject(exampleProject({ "scenes/main.story": script }));
  const { errors, unfinished } = new Simulation(program).play(100);
  expect(unfinished).toBeGreaterThan(20);
  expect(errors).toMatchObject([
    { code: "divide-by-zero", place: { node: "start", at: 2 }, runs: unfinished },
  ]);
});

const WITH_DAYS = "format: 1\ntitle: T\nstart: start\nvariables:\n  day: 0\n";

function simulation(script, recorder) {
  const files = exampleProject({ "project.yaml": WITH_DAYS, "scenes/main.story": script });
  return new Simulation(compileProject(files).program, { recorder });
}

test("an endless loop is cut short once it is known, and a long way that ends elsewhere is not", () => {
  const script = `== scene start\n-> slow @if day == 1\n-> stuck
== scene stuck\n@set day += random(1, 2)\n-> stuck @if day > 0\n-> slow
== ending slow\n@set day += 1\n-> slow @if day < 5000\n`;
  let [runs, steps] = [0, 0];
  function begin(run) {
    if (++runs === 500) run.set("day", 1);
    run.machine.trace = () => steps++;
  }
  const { endings, errors } = simulation(script, { begin }).play(500);
  expect(errors).toMatchObject([{ code: "endless-loop", place: { node: "stuck" }, runs: 499 }]);
  expect(endings).toEqual([["slow", 1]]);
  expect(steps).toBeLessThan(15_000_000);
});
