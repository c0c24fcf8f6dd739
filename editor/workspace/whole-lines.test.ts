import fc from "fast-check";
import { expect, test } from "vitest";
import * as Y from "yjs";
import { ProjectDocument } from "./project-document.ts";
import { guardLines } from "./whole-lines.ts";

const FILE = "a.story";

/** Edits one copy offline and changes the other, then catches the first up. */
function merge(base, ownEdits, change, clientId = 1) {
  const [server, tab] = [2, clientId].map(
    (clientID) => new ProjectDocument(Object.assign(new Y.Doc(), { clientID })),
  );
  const catchUp = () => Y.applyUpdate(tab.doc, Y.encodeStateAsUpdate(server.doc));
  server.write(FILE, base);
  catchUp();
  for (const [from, to, insert] of ownEdits) tab.edit(FILE, [{ from, to, insert }]);
  const ours = tab.text(FILE);
  if (typeof change === "string") server.write(FILE, change);
  else server.edit(FILE, [change]);
  const mend = guardLines(tab, new Map([[FILE, base]]));
  catchUp();
  mend();
  return { ours, merged: tab.text(FILE) };
}

test.each([
  [
    "a word typed into it",
    "a\nthe tide\nz\n",
    [[6, 6, "low "]],
    "a\nthe sea\nz\n",
    "a\nthe low tide\nthe sea\nz\n",
  ],
  ["a word deleted from it", "the low tide\n", [[4, 8, ""]], "the low sea\n", "the tide\nthe low sea\n"],
  ["a line begun at its end", "tide\nz\n", [[4, 4, "s\nnew"]], "sea\nz\n", "tides\nnew\nsea\nz\n"],
  ["no line end", "a\ntide", [[2, 2, "low "]], "a\nsea", "a\nlow tide\nsea"],
  ["the same change", "tide\n", [[4, 4, "s"]], "tides\n", "tides\n"],
  ["its removal", "a\ntide\nz\n", [[6, 6, "s"]], "a\nz\n", "a\ntides\nz\n"],
  ["only a neighbour changed", "a\nb\n", [[1, 1, "!"]], "a\nB\n", "a!\nB\n"],
  [
    "a teammate's typing",
    "the tide\n",
    [[4, 4, "low "]],
    { from: 4, to: 8, insert: "sea" },
    /^the (low sea|sealow )\n$/,
  ],
])("a line that changed on both sides, with %s", (_, base, edits, change, expected) => {
  for (const clientId of [1, 3]) {
    const { merged } = merge(base, edits, change, clientId);
    if (typeof expected === "string") expect(merged).toBe(expected);
    else expect(merged).toMatch(expected);
  }
});

test("every line that was typed offline or written on disk is in the merge, whole", () => {
  const LINES = ["alpha", "bravo", "delta", "hotel", "india"];
  const perLine = (item) => fc.array(item, { minLength: LINES.length, maxLength: LINES.length });
  const property = fc.property(
    perLine(fc.option(fc.nat(5))),
    perLine(fc.nat(3)),
    fc.constantFrom(1, 3),
    (columns, fates, id) => {
      const edits = columns.flatMap((column, at) =>
        column === null ? [] : [[6 * at + column, 6 * at + column, `${at}`]],
      );
      const disk = LINES.flatMap((line, at) => [[line], [], [`disk ${at}`], [line, `disk ${at}`]][fates[at]]);
      const text = (lines) => lines.map((line) => `${line}\n`).join("");
      const { ours, merged } = merge(text(LINES), edits.toReversed(), text(disk), id);
      const written = [...ours.split("\n"), ...disk].filter((line) => !LINES.includes(line));
      expect(
        merged
          .split("\n")
          .filter((line) => !LINES.includes(line))
          .sort(),
      ).toEqual(written.sort());
    },
  );
  fc.assert(property, { seed: 5, numRuns: 500 });
});
