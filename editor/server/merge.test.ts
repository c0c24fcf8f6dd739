import fc from "fast-check";
import { expect, test } from "vitest";
import { applyEdits } from "#schemas";
import { lineEdits } from "#workspace";
import { mergeTexts } from "./merge.ts";

test.each([
  ["different lines", "a\nb\nc\n", "A\nb\nc\n", "a\nb\nC\n", "A\nb\nC\n"],
  ["neighbouring lines", "a\nb\n", "A\nb\n", "a\nB\n", "A\nB\n"],
  ["the same line", "n,1\nz\n", "n,20\nz\n", "n,35\nz\n", "n,20\nn,35\nz\n"],
  ["the same change and another", "a\nb\nc\n", "A\nb\nc\n", "A\nb\nC\n", "A\nb\nC\n"],
  ["a last line with no end", "a", "b", "c", "b\nc"],
  ["a line removed and changed", "a\nb\n", "b\n", "A\nb\n", "A\nb\n"],
  ["a file removed and changed", "a\n", "A\n", undefined, "A\n"],
  ["a file removed and unchanged", "a\n", "a\n", undefined, undefined],
  ["a file made twice", undefined, "a\n", "b\n", "a\nb\n"],
])("merges %s", (_, base, ours, theirs, merged) => {
  expect(mergeTexts(base, ours, theirs)).toBe(merged);
});

test("every line that either side wrote is in the merge, whole", () => {
  const BASE = ["a", "b", "", "c", "", "d"];
  const version = (side) =>
    fc
      .tuple(fc.array(fc.nat(4), { minLength: 6, maxLength: 6 }), fc.constantFrom("", "\n"))
      .map(([fates, end]) => {
        const lines = BASE.flatMap(
          (line, at) => [[line], [line], [], [side + at], [line, side + at]][fates[at]],
        );
        return lines.join("\n") + end;
      });
  const property = fc.property(
    fc.constantFrom("", "\n"),
    version("ours"),
    version("theirs"),
    (end, ours, theirs) => {
      const base = BASE.join("\n") + end;
      expect(applyEdits(base, lineEdits(base, ours))).toBe(ours);
      const written = `${ours}\n${theirs}`.split("\n").filter((line) => !BASE.includes(line));
      expect(mergeTexts(base, ours, theirs).split("\n")).toEqual(expect.arrayContaining(written));
    },
  );
  fc.assert(property, { seed: 3, numRuns: 3000 });
});
