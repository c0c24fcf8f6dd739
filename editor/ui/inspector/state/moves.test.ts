import { expect, test } from "vitest";
import { parseNode } from "#language";
import { slotAtEnd } from "./moves.ts";

const LEAVING = "Hello.\n* A\n  -> a\n* B\n  -> b";

test.each([
  ["a line, above a choice that always leaves", LEAVING, "Words.", 1],
  ["an option, at the end of that choice", LEAVING, "* C", 3],
  ["a line, below a choice that may go on", "Hello.\n* A\n  -> a\n* B\n-> c", "Words.", 3],
  ["a first background, at the top", "Hello.\nAgain.", "@background quay", 0],
  ["a second background, at the end", "@background deck\nHello.", "@background quay", 2],
])("Add puts %s", (_, body, script, index) => {
  expect(slotAtEnd({ tree: parseNode(`== scene s\n${body}`) }, undefined, script).index).toBe(index);
});
