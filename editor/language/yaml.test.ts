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
