import { expect, test } from "vitest";
import { titleIn, withTitle } from "./project-settings.ts";

test.each([
  ["title: Old # working title\nstart: a\n", 'title: "New: 2" # working title\nstart: a\n'],
  ["title:\nstart: a\n", 'title: "New: 2"\nstart: a\n'],
  ["title: >\n  Old\nstart: a\n", 'title: "New: 2"\nstart: a\n'],
  ["start: a", 'start: a\ntitle: "New: 2"\n'],
])("retitling %j changes nothing else", (before, after) => {
  expect(withTitle(before, "New: 2")).toBe(after);
  expect(titleIn(after)).toBe("New: 2");
});
