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
