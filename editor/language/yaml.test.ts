import { expect, test } from "vitest";
import { parseYaml } from "./yaml.ts";

test.each(["format:\u00a01\ntitle: T\n", "mara:\n  name:\u3000Mara\n  color: red\n"])(
  "a space that only looks ordinary is named: %j",
  (text) => expect(parseYaml(text).problems[0].message).toContain("no-break or wide space"),
);

test("a bracket that is never closed is marked inside the text", () => {
  const text = "mara: { name: Mara\n";
  expect(parseYaml(text).problems).toMatchObject([{ code: "syntax", from: text.length, to: text.length }]);
});

test.each([
  ["a: [1, 2\nb: 3", 'has no "]"'],
  ["a: { x: 1\nb: 3", 'has no "}"'],
  ['a: "Hi\nb: 2', "never closed"],
  ["a:\n   b: 1\n  c: 2", "indent differs"],
  ["a: { x: 1 y: 2 }", "comma is missing"],
  ['a: ["x" "y"]', "comma is missing"],
  ["a: [1,, 3]", "one comma too many"],
  [String.raw`a: "C:\path"`, "backslash"],
  ["a: 1\nb", 'needs ": "'],
  ['a: "Hi," she said', "in quotes as a whole"],
  ["a: [b]Bold[/b]", "in quotes as a whole"],
  ["a: @mara", "in quotes as a whole"],
  ["a: > Hi", "in quotes as a whole"],
  ["a: - Hi", "in quotes as a whole"],
  ["a: !Surprise party", "in quotes as a whole"],
  ["mara: {}\n---\nines: {}", 'Nothing after "---"'],
])("the mistake in %j is explained", (text, cause) => {
  expect(parseYaml(text).problems).toMatchObject([
    { code: "syntax", message: expect.stringContaining(cause) },
  ]);
});

test.each(["---\na: 1\n", "a: 1\n---\n", "---\na: 1\n--- # The end\n\n# Really\n", "a: 1\n...\n"])(
  "a document's marks with nothing after them are no mistake: %j",
  (text) => expect(parseYaml(text)).toMatchObject({ value: { a: 1 }, problems: [] }),
);
