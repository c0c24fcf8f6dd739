import { expect, test } from "vitest";
import { applyChanges } from "#schemas";
import { addChapter, chapterNameProblem, renameChapter } from "./chapters.ts";

const files = { texts: new Map([["scenes/Quay.story", ""]]), assets: new Map() };

test("a chapter's name must work as a file's name on every system", () => {
  for (const name of ["Why?", "../up", "/top", ".hidden", "a//b", "nul", "end.", "x".repeat(300), "QUAY"]) {
    expect(chapterNameProblem(files, name), name).toBeTypeOf("string");
  }
  for (const name of ["Act 2/The café", "第一章", "1.5"])
    expect(chapterNameProblem(files, name)).toBeUndefined();
  expect(chapterNameProblem(files, "quay", "scenes/Quay.story")).toBeUndefined();
});

test("a new chapter's first scene has a name that is valid and free", () => {
  const heads = ["The Storm", "2 Later", "Ending", "!!"].map(
    (name) => addChapter(name, new Map([["the_storm", {}]]))[0].text,
  );
  expect(heads).toEqual(
    ["the_storm_2", "_2_later", "ending_", "untitled"].map((name) => `== scene ${name}\n`),
  );
});

test("the plan follows a renamed chapter, and keeps a folder that has other chapters", () => {
  const plan = "format: 1\nitems:\n  one: { chapter: Act/Quay.story }\n  all: { chapter: act }\n";
  const texts = new Map([
    ["plan.yaml", plan],
    ["scenes/act/quay.story", ""],
    ["scenes/act/deck.story", ""],
  ]);
  const after = applyChanges(texts, renameChapter({ ...files, texts }, "scenes/act/quay.story", "pier"));
  expect(after.get("plan.yaml")).toBe(plan.replace("Act/Quay.story", "pier"));
});
