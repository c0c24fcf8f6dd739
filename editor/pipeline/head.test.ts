import { expect, test } from "vitest";
import { HeadReader, HeadWriter } from "./head.ts";

const programOf = (words, pick) => ({
  title: "T",
  nodes: [],
  puzzles: [
    { id: "a", config: { words: [...words], pick } },
    { id: "b", config: { words: [...words] } },
    { id: "c", config: [1, 2] },
  ],
});

test("what puzzles share crosses once, and only when it has changed", () => {
  const writer = new HeadWriter();
  const reader = new HeadReader();
  const send = (program) => {
    const delta = writer.write(program);
    const head = reader.read(structuredClone(delta));
    expect({ ...head, nodes: [] }).toEqual(program);
    return { head, sent: delta.pieces.map(([, json]) => json) };
  };
  const first = send(programOf(["owl"], 1));
  expect(first.head.puzzles[0].config.words).toBe(first.head.puzzles[1].config.words);
  expect(writer.write(programOf(["owl"], 1))).toBeUndefined();

  const second = send(programOf(["owl"], 2));
  expect(second.sent).toEqual(["2"]);
  expect(second.head.puzzles[1]).toBe(first.head.puzzles[1]);
  expect(send(programOf(["sun"], 2)).sent).toEqual(['["sun"]']);
  expect(send(programOf(["owl"], 1)).sent).toEqual(['["owl"]', "1"]);
});
