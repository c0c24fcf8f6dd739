import { expect, test } from "vitest";
import { compileProject, exampleProject } from "#compiler";
import { parseFormula } from "#language";
import { resourcesOf } from "#schemas";
import { achievementsPlugin } from "./index.ts";
import { findNeverEarned } from "./never-earned.ts";
import { findUses } from "./uses.ts";

const PROJECT = `format: 1
title: T
start: start
variables:
  coins: { start: 0, min: 0, max: 9 }
  ink: { start: 0, min: 0, max: 9, keep: profile }
  seal: { start: false, keep: profile }
`;

const compile = (table) =>
  compileProject(
    exampleProject({
      "project.yaml": PROJECT,
      "scenes/main.story": "== ending start\n@set coins += 3\nThe end.\n",
      ...(table && { "tables/achievements.csv": table }),
    }),
    [achievementsPlugin],
  );

test("only a project with the table gets the scripts", () => {
  expect(resourcesOf(compile().program)).not.toContain("achievements.js");
  expect(resourcesOf(compile("id,when\na,true").program)).toContain("achievements.js");
});

test("a table reads the same however a spreadsheet saved it", () => {
  const clean = compile("id,title,when,secret\na,A,coins > 1,yes\n");
  const saved = compile(
    "My table\r\n\r\nID;Title;When;Secret\r\n;;;\r\nA;A;coins > 1;TRUE\r\n".replaceAll("\r", ""),
  );
  expect(saved.program.features).toEqual(clean.program.features);
  expect(clean.program.features[0].data).toMatchObject([{ id: "a", secret: true }]);
});

test.each([
  ["a,conis > 1,,,", 3, /No variable is called "conis"/],
  ["a,,coins,,", 4, /needs a "goal"/],
  ["a,,,,", 1, /needs a "when"/],
  ["a,true,,,coins += 1", 10, /needs "keep: profile"/],
  ["a,true,,,ink", 10, /needs/],
])("the mistake in %s is reported at its cell", (row, column, message) => {
  expect(compile(`id,when,progress,goal,reward\n${row}\n`).diagnostics).toMatchObject([
    { line: 2, column, message: expect.stringMatching(message) },
  ]);
});

test("those that no playthrough earns are reported, and those that a reward or a later game opens are not", async () => {
  const project = compile(`id,when,progress,goal,reward
some,,coins,3,ink += 2
many,,coins,4,
inked,ink >= 2,,,
sealed,seal,,,
again,game.plus > 0,,,
all,,profile.endings,2,
`);
  expect(project.diagnostics).toEqual([]);
  expect((await findNeverEarned(project)).map(({ line }) => line)).toEqual([3, 5, 7]);
});

test("a rename finds the names in conditions and on both sides of a reward", () => {
  const table = 'id,when,reward\na,"""x"" != ""y"" and ink > 0",ink += ink; seal = ink >= 2\n';
  const inFormula = (text) =>
    parseFormula(text).formula
      ? [...text.matchAll(/ink/g)].map(({ index }) => ({ from: index, to: index + 3 }))
      : [];
  const uses = findUses({ files: compile(table).files, inFormula });
  expect(uses.map(({ from, to }) => table.slice(from, to))).toEqual(["ink", "ink", "ink", "ink"]);
});
