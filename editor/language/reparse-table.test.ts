import fc from "fast-check";
import { expect, test } from "vitest";
import { reparseTable } from "./reparse-table.ts";
import { parseTable } from "./table.ts";

const TEXT = 'Title\ntext,n,note\na,1,"two\nlines"\n\nb,2,x\nb,2,x\n,,\nc,3,"q""q"\nd,4,\n';

test("any run of edits gives the table that a fresh parse gives", () => {
  const piece = fc.constantFrom("a", "1", ",", "\n", '"', "e,5,y\n", "\n<<<<<<< ours\n");
  const edit = fc.tuple(fc.nat(90), fc.nat(8), fc.array(piece, { maxLength: 3 }));
  const property = fc.property(fc.array(edit, { maxLength: 5 }), (edits) => {
    let table = parseTable(TEXT, "text");
    for (const [at, length, pieces] of edits) {
      const text = table.text.slice(0, at) + pieces.join("") + table.text.slice(at + length);
      table = reparseTable(table, text, "text");
      expect(table).toEqual(parseTable(text, "text"));
    }
  });
  fc.assert(property, { seed: 7, numRuns: 1000 });
});

test("rows away from the edit are not read again", () => {
  const before = parseTable(TEXT, "text");
  const after = reparseTable(before, TEXT.replace("c,3", "c,33"), "text");
  expect(after.rows.map((row, index) => row.cells === before.rows[index].cells)).toEqual([
    true,
    true,
    true,
    false,
    true,
  ]);
});
