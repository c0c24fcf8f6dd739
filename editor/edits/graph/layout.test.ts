import { expect, test } from "vitest";
import { applyChanges } from "#schemas";
import { readPositions, renamePosition, setPositions } from "./layout.ts";

function placed(text, positions) {
  const texts = new Map(text === undefined ? [] : [["layout.csv", text]]);
  return applyChanges(texts, setPositions({ texts }, new Map(Object.entries(positions)))).get("layout.csv");
}

test("the last of a node's rows wins, in any letter case, and bad rows are passed over", () => {
  const text = "Positions\n\nNode;Y;X\nQuay;1;2\nnode;y;x\n<<<<<<< ours\ndeck;a;b\nQUAY;3,5;4\nfar;1e99;0\n";
  expect([...readPositions(text)]).toEqual([["quay", { x: 4, y: 3.5 }]]);
});

test("a row is replaced whole, in the file's own style, and its repeats go", () => {
  const text = "node;y;x;by\nQuay;1;2;al\ndeck; 7 ;8\nquay;3;4;bo";
  expect(placed(text, { quay: { x: 10.4, y: -20 }, hold: { x: 0, y: 1 } })).toBe(
    "node;y;x;by\ndeck; 7 ;8\nquay;-20;10;bo\nhold;1;0;\n\n",
  );
});

test("the file is made only when there is a row to write", () => {
  expect(placed(undefined, { quay: undefined })).toBeUndefined();
  expect(placed(undefined, { "scenes/A, b.story": { x: 1, y: 2 } })).toBe(
    'node,x,y\n\n"scenes/A, b.story",1,2\n\n',
  );
});

test.each(["name,left,top\nquay,1,2\n", 'node,x,y\n"quay,1,2\ndeck,3,4\n'])(
  "a broken file is left alone: %j",
  (text) => {
    expect(() => placed(text, { quay: { x: 0, y: 0 } })).toThrow(/layout.csv has to be mended/);
  },
);

test("a renamed chapter keeps its position", () => {
  const texts = new Map([["layout.csv", "node,x,y\nscenes/a.story,1,2\n"]]);
  const renamed = applyChanges(texts, renamePosition({ texts }, "scenes/a.story", "scenes/B.story"));
  expect([...readPositions(renamed.get("layout.csv"))]).toEqual([["scenes/B.story", { x: 1, y: 2 }]]);
});
