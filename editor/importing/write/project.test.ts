import { expect, test } from "vitest";
import { binary, literal, variable } from "../build.ts";
import { writeProject } from "./project.ts";

const origin = { file: "a.txt", line: 4, construct: "sum", source: "gold - name" };
const set = (name, value, more = {}) => ({ kind: "set", variable: variable(name), value, ...more });
const line = (...text) => ({ kind: "line", text });
const write = (body, more = []) =>
  writeProject({
    title: "T",
    start: "The Mill",
    scenes: [{ name: "The Mill", title: "The Mill", kind: "ending", chapter: "Part 1", body }, ...more],
  });
const script = (project) => project.texts.get("scenes/part-1.story");

test("names are made, types are inferred and loose conditions are spelt out", () => {
  const project = write([
    set("hasKey", literal(true)),
    set("gold", binary("+", variable("gold"), literal(2))),
    set("share", binary("/", variable("gold"), literal(4))),
    set("name", literal(false)),
    set("name", literal('Al "B"')),
    {
      ...line("Note: * {{ok}} @if"),
      when: binary("and", variable("gold"), binary("==", variable("hasKey"), literal(false))),
    },
    { ...line("Hello."), speaker: "Old Tom", expression: "Very Glad" },
  ]);
  expect(script(project)).toBe(`== ending the_mill
@title The Mill
@set has_key = true
@set gold += 2
@set share = gold / 4.0
@set name = ""
@set name = "Al \\"B\\""
\\Note: * \\{{ok}} \\@if @if gold != 0 and not has_key
old_tom (very_glad): Hello.
`);
  expect(project.declared).toMatchObject({
    variables: { has_key: false, gold: 0, share: { start: 0, decimal: true }, name: "" },
    cast: { old_tom: { name: "Old Tom", expressions: ["very_glad"] } },
  });
});

test("what the compiler refuses becomes a comment, and a missing scene a placeholder", () => {
  const project = write([
    set("name", literal("Al")),
    set("gold", binary("-", literal(1), variable("name")), { origin }),
    { kind: "choice", options: [{ text: ["Go"], body: [{ kind: "jump", scene: "12" }] }] },
  ]);
  expect(script(project)).toContain(
    "// unconverted: gold - name\n* Go\n  -> scene_12\n\n== scene scene_12\n",
  );
  expect(project.unconverted).toMatchObject([{ line: 4, construct: "sum" }, { construct: "missing scene" }]);
});

test("a loop without a choice is broken", () => {
  const loop = { name: "Loop", kind: "scene", chapter: "Part 1", body: [{ kind: "jump", scene: "Loop" }] };
  expect(write([], [loop]).unconverted).toMatchObject([{ construct: "endless-loop" }]);
});
