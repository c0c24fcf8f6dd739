import { expect, test } from "vitest";
import { compileProject, exampleProject } from "#compiler";
import { read, join, rangesOf, widen, write } from "./ranges/ranges.ts";
import { Solver } from "./routes/solver.ts";
import { finish, findRoutes } from "./index.ts";
import { modelOf } from "./story/model.ts";

const PROJECT = "format: 1\ntitle: T\nstart: start\nvariables:\n  trust: 0\n  day: 0\n";
const compile = (script) =>
  compileProject(exampleProject({ "project.yaml": PROJECT, "scenes/main.story": script })).program;
const repeat = (times, text) => Array.from({ length: times }, (_, index) => text(index)).join("");

test("a long row of calls is followed exactly, though it is no loop that could settle", () => {
  const program = compile(
    `== scene start\n${repeat(300, (i) => `@call s${i}\n`)}@end\n${repeat(300, (i) => `== scene s${i}\n@set trust = trust * 1 + 1\n@if trust < 0\n  No.\n`)}`,
  );
  const { facts } = new Solver(modelOf(program), []);
  expect(read(facts.rangesAt(0, 300), { index: 0 })).toEqual([300, 300]);
});

test("in a pool wider than its rivals are counted, a scene that always wins still hides the later ones", () => {
  const dates = repeat(400, (i) => `== scene s${i}\n@pool p\n@priority ${i}\n@when trust == ${i + 1}\nHi.\n`);
  const { findings } = findRoutes(
    compile(
      `== scene start\n@set trust = random(0, 100000)\n@draw p\n@end\n${dates}== scene sure\n@pool p\n@priority 500\nHi.\n== scene late\n@pool p\n@priority 501\nHi.\n`,
    ),
  );
  expect(findings.filter(({ kind }) => kind === "never-entered")).toMatchObject([
    { message: '"late" can never play: always hidden by "sure".' },
  ]);
});

test("random play leaves the guided search its share of a small budget", () => {
  const corridor = repeat(
    300,
    (i) => `== scene s${i}\n* On\n  -> s${i + 1}\n* Back\n  @set day += 1\n  -> start @if day > 0\n  -> s0\n`,
  );
  const program = compile(`== scene start\n-> s0\n${corridor}== ending s300\n`);
  expect(findRoutes(program, { budget: 6000 }).endings).toMatchObject([{ verdict: "reachable" }]);
});

test("the budget stops a playthrough on its way to the first choice", () => {
  const program = compile(
    "== scene start\n@set day += 1\n-> start @if day < 50000\n-> goal\n== ending goal\n",
  );
  const goal = { node: 1, pc: "end" as const };
  const verdictWith = (budget) => {
    const solver = new Solver(modelOf(program), [goal], budget);
    finish(solver.round());
    return solver.verdict(goal).verdict;
  };
  expect([verdictWith(100), verdictWith(100_000)]).toEqual(["unknown", "reachable"]);
});

test("ranges keep each of thousands of values apart", () => {
  const start = rangesOf(Array.from({ length: 5000 }, (_, index) => [index, index]));
  const joined = join(write(start, { index: 4097 }, [0, 1]), write(start, { index: 1 }, [5, 6]));
  const widened = widen(start, joined, rangesOf(Array.from({ length: 5000 }, () => [-9, 9999])));
  const at = (ranges) => [1, 17, 4097].flatMap((index) => read(ranges, { index }));
  expect(at(joined)).toEqual([1, 6, 17, 17, 0, 4097]);
  expect(at(widened)).toEqual([1, 9999, 17, 17, -9, 4097]);
});
