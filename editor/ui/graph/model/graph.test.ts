import fc from "fast-check";
import { expect, test } from "vitest";
import { Compiler } from "#compiler";
import { overlaps } from "./geometry.ts";
import { Graph } from "./graph.ts";

const NO_ROWS = new Map();

function open(scripts, rows = NO_ROWS) {
  const [graph, compiler] = [new Graph(), new Compiler()];
  const show = (texts, positions = rows) => {
    const chapters = [texts].flat().map((text, index) => [`scenes/${index}.story`, text]);
    const files = {
      texts: new Map([["project.yaml", "format: 1\nstart: n0\n"], ...chapters]),
      assets: new Map(),
    };
    graph.update(compiler.compile(files), positions);
    return Object.fromEntries([...graph.items].map(([id, { x, y }]) => [id, { x, y }]));
  };
  return { graph, show, places: show(scripts) };
}

function expectApart(rects) {
  expect(rects.flatMap((a, index) => rects.slice(index + 1).filter((b) => overlaps(a, b)))).toEqual([]);
}

const node = fc.record({
  targets: fc.array(fc.nat(29), { maxLength: 4 }),
  pool: fc.constantFrom("", "", "@pool p\n"),
  chapter: fc.nat(2),
});
const story = fc.array(node, { minLength: 1, maxLength: 30, size: "max" }).map((nodes) => {
  const chapters = ["", "", ""];
  nodes.forEach(({ targets, pool, chapter }, index) => {
    chapters[chapter] += `== scene n${index}\n${pool}${targets.map((to) => `* Go\n  -> n${to}\n`).join("")}`;
  });
  return chapters;
});

test("no two cards or chapters overlap, and tidying a new map changes nothing", () => {
  const property = fc.property(story, (scripts) => {
    const { graph } = open(scripts);
    expectApart([...graph.items.values()]);
    expectApart(graph.groups.map(({ frame }) => frame));
    expect(graph.tidy().size).toBe(0);
  });
  fc.assert(property, { seed: 3, numRuns: 100 });
});

const SCRIPT = "== scene n0\n-> n1\n== scene n1\n-> n2\n== scene n2\n-> ending\n== ending last\n";

test("a story reads from left to right, through one hub for its endings", () => {
  const { places } = open(SCRIPT);
  expect(Object.keys(places).sort((a, b) => places[a].x - places[b].x)).toEqual([
    "n0",
    "n1",
    "n2",
    "ending",
    "last",
  ]);
});

test("typing moves no card, letter by letter", () => {
  const { places, show, graph } = open(SCRIPT);
  const typed = "* Skip\n  -> n2\n* Wander\n  -> side\n== scene side\n@pool walks\n";
  for (let length = 1; length <= typed.length; length++) {
    expect(show(SCRIPT.replace("== scene n1", `${typed.slice(0, length)}\n== scene n1`))).toMatchObject(
      places,
    );
    expectApart([...graph.items.values()]);
  }
  expect(graph.items.size).toBe(7);
});

test("a card keeps its place while its name is retyped, also if it was placed by hand", () => {
  const { places, show } = open(SCRIPT, new Map([["n1", { x: 40, y: 700 }]]));
  for (const name of ["n", "", "d", "de"]) show(SCRIPT.replace("scene n1", `scene ${name}`));
  expect(show(SCRIPT.replace("scene n1", "scene deck")).deck).toEqual(places.n1);
});

test("moving one card moves no other, now or when the project is opened again", () => {
  const { places, show } = open(SCRIPT);
  const rows = new Map([["n1", { x: 300, y: 400 }]]);
  const moved = show(SCRIPT, rows);
  expect(moved).toEqual({ ...places, n1: { x: 300, y: 400 } });
  expect(open(SCRIPT, rows).places).toEqual(moved);
  expect(show(SCRIPT, NO_ROWS)).toEqual(places);
});

test("a chapter gives way to one that grows into it", () => {
  const scripts = [SCRIPT, "== scene other\n"];
  const { graph, show, places } = open(scripts);
  expect(show(scripts, new Map([["n1", places.other]])).n1).toEqual(places.other);
  expectApart(graph.groups.map(({ frame }) => frame));
});

test("the pool of a new date is placed before it", () => {
  const { show } = open(SCRIPT);
  const places = show(`${SCRIPT}== date picnic\n@end\n`);
  const hub = Object.keys(places).find((id) => id.endsWith("dates"));
  expect(places[hub].x).toBeLessThan(places.picnic.x);
});
