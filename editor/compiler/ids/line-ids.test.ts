import { expect, test } from "vitest";
import { applyChanges } from "#schemas";
import { Compiler, exampleProject } from "../index.ts";
import { deriveId } from "./derive.ts";

const STORY =
  "== scene start\nThe ferry is loading.\nmara: You're late.\n* Apologise to her\n@call booth\n-> deck\n== scene booth\n=Two coins, please.\n== ending deck\nGulls follow.\n";

const project = (script, strings) =>
  exampleProject({ "scenes/main.story": script, ...(strings && { "strings.csv": strings }) });

function idsOf({ program }) {
  const holders = program.nodes
    .flatMap(({ code }) => code.flatMap((op) => op.options ?? op))
    .filter(({ id }) => id);
  return Object.fromEntries(holders.map(({ id, text, node }) => [text ?? node, id]));
}

function recorded(script, strings) {
  const compiler = new Compiler();
  const files = project(script, strings);
  const ids = idsOf(compiler.compile(files));
  return { ids, strings: applyChanges(files.texts, compiler.recordIds()).get("strings.csv") };
}

const original = recorded(STORY);

test("an id is derived as it always was", () => {
  expect(deriveId("quay", "mara: You're late.", 0)).toMatchInlineSnapshot(`"lhgnu3o13qq"`);
});

test("recording changes no id, and recording again changes no row", () => {
  expect(recorded(STORY, original.strings)).toEqual(original);
  expect(original.strings).toContain(`,"'=Two coins`);
});

test("an id outlives rewording beside a new line", () => {
  const { ids } = recorded(
    STORY.replace("mara: You're late.", "A bell rings.\nmara: You are late."),
    original.strings,
  );
  expect(ids["You are late."]).toBe(original.ids["You're late."]);
  expect(Object.values(original.ids)).not.toContain(ids["A bell rings."]);
});

test("an id outlives a move to another scene", () => {
  const moved = `${STORY.replace("The ferry is loading.\n", "")}The ferry is loading.\n`;
  expect(recorded(moved, original.strings).ids).toEqual(original.ids);
});

test("ids outlive a scene being renamed and reworded in another editor", () => {
  const { ids } = recorded(
    STORY.replace("start", "quay").replace("is loading", "was loading"),
    original.strings,
  );
  expect(Object.values(ids)).toEqual(Object.values(original.ids));
});

test("a new line never takes the id of one that was reworded away from its text", () => {
  const reworded = STORY.replace("Gulls follow.", "Gulls follow us.");
  const { ids } = recorded(`${reworded}Gulls follow.\n`, recorded(reworded, original.strings).strings);
  expect(ids["Gulls follow us."]).toBe(original.ids["Gulls follow."]);
  expect(new Set(Object.values(ids)).size).toBe(Object.keys(ids).length);
});

test("a union merge that keeps both versions of a row gives the id to one line", () => {
  const reworded = STORY.replace("Gulls follow.", "Gulls follow us.");
  const merged = original.strings + recorded(reworded, original.strings).strings;
  expect(recorded(reworded, merged)).toEqual(recorded(reworded, original.strings));
  expect(new Set(Object.values(recorded(`${STORY}Gulls follow us.\n`, merged).ids)).size).toBe(7);
});

test("rewording one line replaces one row", () => {
  const compiler = new Compiler();
  compiler.compile(project(STORY.replace("late", "early"), original.strings));
  expect(
    compiler
      .recordIds()
      .map(({ insert }) => insert)
      .join(""),
  ).toBe(`${original.ids["You're late."]},start,mara: You're early.\n`);
});

test("an editor keeps ids before the file exists, and across a cut and a later paste", () => {
  const compiler = new Compiler([], { remembersIds: true });
  compiler.compile(project(STORY));
  const cut = project(STORY.replace("late", "early").replace("Gulls follow.\n", ""));
  expect(idsOf(compiler.compile(cut))["You're early."]).toBe(original.ids["You're late."]);

  const strings = applyChanges(cut.texts, compiler.recordIds()).get("strings.csv");
  const pasted = project(
    STORY.replace("Gulls follow.\n", "").replace("== ending", "Gulls follow.\n== ending"),
    strings,
  );
  expect(idsOf(compiler.compile(pasted))).toEqual(original.ids);
});
