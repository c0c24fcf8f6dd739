import { expect, test } from "vitest";
import { compileProject } from "#compiler";
import { markerAt, outcomeAt } from "#schemas";
import { timingPuzzle } from "./index.ts";

function compile(...zones) {
  const lines = zones.map(
    ([from, to, score]) => `  - { label: Z${score}, from: ${from}, to: ${to}, score: ${score} }`,
  );
  const texts = new Map([
    ["project.yaml", "format: 1\ntitle: T\nstart: a\n"],
    ["scenes/a.story", "== ending a\n@puzzle pour\n{{poem.grade}}\n"],
    ["puzzles/pour.yaml", `type: timing\nsweep_ms: 1000\nzones:\n${lines.join("\n")}\n`],
  ]);
  const { program, diagnostics } = compileProject({ texts, assets: new Map() }, [timingPuzzle]);
  return { ...program.puzzles[0], problems: diagnostics.map(({ line, message }) => `${line} ${message}`) };
}

test("the first zone that holds the marker wins, ends included", () => {
  const { config, outcomes, problems } = compile([40, 50, 100], [30, 70, 60]);
  const resultAt = (place) => outcomes[outcomeAt(config, place)].sets.map(({ value }) => value).join(" ");
  expect(problems).toEqual([]);
  expect([29, 30, 40, 50, 51, 71].map(resultAt)).toEqual(["0 F", "60 B", "100 S", "100 S", "60 B", "0 F"]);
});

test("the marker sweeps to and fro", () => {
  const { config } = compile([40, 50, 100]);
  expect([0, 255, 1000, 1250, 2000, 2100].map((time) => markerAt(config, time))).toEqual([
    0, 25, 100, 75, 0, 10,
  ]);
});

test("no outcome is one that a player cannot get", () => {
  expect(compile([0, 60, 100], [50, 100, 60]).outcomes.map(({ label }) => label)).toEqual(["Z100", "Z60"]);
  expect(compile([30, 70, 60], [40, 50, 100], [90, 80, 10]).problems).toEqual([
    "5 The zones above this one cover all of it. Put the narrowest first.",
    "6 This zone runs backwards, from 90 to 80. Swap the two.",
  ]);
});
