import fc from "fast-check";
import { expect, test } from "vitest";
import * as Y from "yjs";
import { parseTable } from "#language";
import { applyEdits } from "#schemas";
import { escapeFormula, unescapeFormula } from "#language";
import { removeColumn, removeRows, renameColumn, setCells } from "./table.ts";

const TEXT = 'My words\ntext;Dark\n"ash";0,5\n\nelm;0,1';
const edit = (text, change, ...args) => applyEdits(text, change("t.csv", parseTable(text, "text"), ...args));

test("a cell changes its own line and leaves the rest of the file as it was", () => {
  expect(edit(TEXT, setCells, [{ row: 1, column: "dark", value: "a;b" }])).toBe(
    'My words\ntext;Dark\n"ash";0,5\n\nelm;"a;b"\n',
  );
  expect(edit(TEXT, setCells, [{ row: 0, column: "text", value: "ash" }])).toBe(TEXT);
});

test("rows and columns are added, renamed and removed", () => {
  const cells = [
    { row: 2, column: "text", value: "oak" },
    { row: 2, column: "age", value: "9" },
  ];
  expect(edit(TEXT, setCells, cells)).toBe("My words\ntext;Dark;age\nash;0,5;\n\nelm;0,1;\noak;;9\n");
  expect(edit(TEXT, setCells, cells.slice(0, 1))).toBe(`${TEXT}\noak;\n`);
  expect(edit("", setCells, cells)).toBe("text,age\noak,9\n");
  expect(edit(TEXT, renameColumn, "dark", "gloom")).toBe(TEXT.replace("Dark", "gloom"));
  expect(edit(TEXT, removeColumn, "dark")).toBe("My words\ntext\nash\n\nelm\n");
  expect(edit(TEXT, removeRows, [0])).toBe("My words\ntext;Dark\n\nelm;0,1");
});

test("a table with an open quotation mark is not rewritten", () => {
  const broken = 'text,n\n"ash,1\nelm,2\n';
  expect(() => edit(broken, setCells, [{ row: 0, column: "n", value: "3" }])).toThrow(
    /t\.csv has to be mended/,
  );
});

test("two people who change one cell at once get two rows", () => {
  const text = "text,n\nash,1\nelm,2\n";
  const [a, b] = [new Y.Doc(), new Y.Doc()];
  a.getText().insert(0, text);
  Y.applyUpdate(b, Y.encodeStateAsUpdate(a));
  for (const [doc, value] of [
    [a, "20"],
    [b, "35"],
  ]) {
    const [{ from, to, insert }] = setCells("t.csv", parseTable(text), [{ row: 0, column: "n", value }]);
    doc.getText().delete(from, to - from);
    doc.getText().insert(from, insert);
  }
  Y.applyUpdate(a, Y.encodeStateAsUpdate(b));
  expect(a.getText().toJSON().trim().split("\n").sort()).toEqual(["ash,20", "ash,35", "elm,2", "text,n"]);
});

test("whatever is put in a cell is read back from it", () => {
  const value = fc.string({ unit: fc.constantFrom("a", ",", ";", '"', "\n", " ", "'", "=") });
  const property = fc.property(value, fc.nat(1), (value, row) => {
    const table = parseTable(edit(TEXT, setCells, [{ row, column: "dark", value }]), "text");
    expect(table.rows.map(({ cells }) => cells[1])).toEqual(["0,5", "0,1"].with(row, value));
    expect(unescapeFormula(escapeFormula(value))).toBe(value);
  });
  fc.assert(property, { seed: 3 });
});

test("formulas are escaped, and numbers are not", () => {
  const cells = ["=1+1", "@sum", " +x", "-ish", "-0.5", "'tis"];
  expect(cells.map(escapeFormula)).toEqual(["'=1+1", "'@sum", "' +x", "'-ish", "-0.5", "'tis"]);
});
