import { expect, test } from "vitest";
import { Story, valuesAfter } from "./index.ts";

const variable = (name) => ({ kind: "variable", name });
const value = (written) => ({ kind: "value", value: written });
const binary = (left, operator, right) => ({ kind: "binary", operator, left, right });
const number = (name, keep) => ({ name, type: "whole", start: 0, min: 0, max: 99, keep });
const mark = (name) => ({ name, type: "boolean", start: false, keep: "profile" });
const set = (name, to) => ({ op: "set", at: 0, variable: name, value: value(to) });
const LINE = { op: "line", at: 0, id: "line", text: "Hello." };

const award = (paid, watched, least) => ({
  paid,
  when: binary(variable(watched), ">=", value(least)),
  reward: [{ variable: "ink", value: binary(variable("ink"), "+", value(1)) }],
});

function storyOf(code) {
  return new Story({
    start: "start",
    cast: [],
    renames: [],
    variables: [
      number("coins"),
      ...["ink", "profile.playthroughs"].map((name) => number(name, "profile")),
      ...["inked", "rich", "done"].map(mark),
    ],
    nodes: [{ id: "start", name: "start", title: "start", kind: "ending", code }],
    awards: [award("inked", "ink", 1), award("rich", "coins", 5), award("done", "profile.playthroughs", 1)],
  });
}

test.each([
  [[set("coins", 5), LINE, LINE, set("coins", 0), LINE], 2],
  [[set("coins", 5), set("coins", 0), LINE], 0],
])("awards are paid once, at a line, whether or not it is read", (code, ink) => {
  const [read, silent] = [storyOf(code).start(), storyOf(code).start()];
  while (read.next().type !== "end");
  silent.skipToChoice();
  expect([read.get("ink"), silent.get("ink")]).toEqual([ink, ink]);
});

test("what an ending earns is there when the next game starts, and is not paid again", () => {
  const story = storyOf([LINE]);
  let run = story.start();
  for (let game = 0; game < 3; game++) {
    run.skipToChoice();
    run = story.start({ values: valuesAfter(run) });
    expect(run.get("ink")).toBe(2);
  }
});
