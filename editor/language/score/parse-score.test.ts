import { expect, test } from "vitest";
import { parseScore } from "./parse-score.ts";

const notes = (text) => parseScore(text, "music").score.voices;

test("notes get the chip's periods and their lengths in ticks", () => {
  const [voice] = notes("tempo 120\nv9 s3 a > a8. < a-2 ^4 r n5 x16 // done");
  expect(voice.map(({ kind, period, ticks }) => [kind, period, ticks])).toEqual([
    ["tone", 254, 30],
    ["tone", 127, 23],
    ["tone", 269, 90],
    ["rest", 0, 30],
    ["noise", 5, 7],
  ]);
  expect(voice[0]).toMatchObject({ volume: 9, decay: 3 });
});

test("repeats nest, a voice goes on over lines, and voices end together", () => {
  const voices = notes("TEMPO: 97\nB: c1\nA: l12 [[c]3 | d4]2\n e\nb: c1");
  expect(voices.map((voice) => voice.length)).toEqual([10, 2]);
  expect(voices.map((voice) => voice.reduce((sum, note) => sum + note.ticks, 0))).toEqual([297, 297]);
});

test.each([
  ["c d q", "q"],
  ["v16 c", "v16"],
  ["c [d", "["],
  ["c0", "c0"],
  ["o8 > c", "c"],
  ["[[[c]99]99]98", "]98"],
  ["A: c\nB: d", "B: d"],
])("the mistake in the sound %j is at %j", (text, place) => {
  const { problems } = parseScore(text, "sound");
  expect(problems.map(({ from, to }) => text.slice(from, to))).toEqual([place]);
});
