import fc from "fast-check";
import { expect, test } from "vitest";
import { applyEdits } from "#schemas";
import { editNodes, splitNodes } from "./index.ts";

const piece = fc.constantFrom("\n", "\n== scene a\n", "\n==", "=", "\n=======\n", "======", "word", " ");
const textUpTo = (maxLength) => fc.array(piece, { maxLength }).map((pieces) => pieces.join(""));
const step = fc.record({ gap: fc.nat(60), length: fc.nat(9), insert: textUpTo(2) });

function editsOf(text, steps) {
  let done = 0;
  return steps.map(({ gap, length, insert }) => {
    const from = Math.min(done + gap, text.length);
    done = Math.min(from + length, text.length);
    return { from, to: done, insert };
  });
}

test("editing a split script gives the nodes of the edited script", () => {
  const property = fc.property(textUpTo(60), fc.array(step, { maxLength: 3 }), (text, steps) => {
    const edits = editsOf(text, steps);
    expect(editNodes(splitNodes(text), edits)).toEqual(splitNodes(applyEdits(text, edits)));
  });
  fc.assert(property, { seed: 7, numRuns: 5000 });
});
