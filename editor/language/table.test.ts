import { expect, test } from "vitest";
import { layoutRowSchema } from "#schemas";
import { cellRange, parseTable, readNumber, readRecords } from "./index.ts";

const read = (text) => readRecords(parseTable(text, "node"), layoutRowSchema);

test.each([
  "node,x,y\nquay,1.5,2\n",
  "node;x;y\nquay;1,5;2",
  "node\tx\ty\nquay\t1.5\t2\n",
  "Where things are, roughly\n\nY,Node,X\n,,\n2, quay ,1.5\n\n",
  'sep=,\n"node","x","y"\n"quay","1,5","2"\n',
  "node,x,y,\nquay,1.5,2,\nnode,x,y,\n",
])("%j is read like a clean file", (text) => {
  const { records, problems } = read(text);
  expect(problems).toEqual([]);
  expect(records.map(({ value }) => value)).toEqual([{ node: "quay", x: 1.5, y: 2 }]);
});

test("a bad cell is named at its place, and the other rows are kept", () => {
  const text = 'node,x,y\n"a ""b"", c",left,2\nquay,1,2\n';
  const { records, problems } = read(text);
  expect(records).toHaveLength(1);
  expect(problems.map(({ from, to, message }) => [text.slice(from, to), message])).toEqual([
    ["left", '"x" must be a number.'],
  ]);
});

test.each([
  ["node,x\nquay,1\n", 'needs a column called "y"'],
  ["node,x,y\nquay,1,5,2\n", "more cells than the header"],
  ['node,x,y\n"quay,1,2\n', "quotation mark"],
  ["node,x,X,y\n", "Two columns"],
])("%j is refused with its cause", (text, cause) => {
  expect(read(text).problems[0].message).toContain(cause);
});

test("a cell's range includes its quotation marks", () => {
  const table = parseTable('a,b\n"x\ny",z\n');
  const cells = [0, 1, 2].map((column) => cellRange(table, table.rows[0], column));
  expect(cells.map(({ from, to }) => table.text.slice(from, to))).toEqual(['"x\ny"', "z", ""]);
});

test("a number may be typed full-width, but a raised digit is not part of one", () => {
  expect(["０．８", "－１２", "５０％", "10²"].map((cell) => readNumber(cell, ","))).toEqual([
    0.8,
    -12,
    0.5,
    undefined,
  ]);
});

test("a number that could be read two ways is not guessed", () => {
  expect(["0,125", "7%", "1e-2", "1e-7%", "1,000", "0x10"].map((cell) => readNumber(cell, ","))).toEqual([
    0.125,
    0.07,
    0.01,
    1e-9,
    undefined,
    undefined,
  ]);
});
