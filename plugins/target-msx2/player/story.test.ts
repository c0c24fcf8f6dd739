import { expect, test } from "vitest";
import { cartridgeOf, projectOf } from "../testing/cartridge.ts";
import { firstMismatch } from "../testing/follow.ts";
import { harbourCartridge } from "../testing/harbour.ts";
import { Machine } from "../testing/machine.ts";
import { randomStory } from "../testing/random-story.ts";
import { routeThrough } from "../testing/route.ts";

/** MSX2_STORIES=500 tries more. */
const SEEDS = Array.from({ length: Number(process.env.MSX2_STORIES ?? 8) }, (_, index) => index + 1);

const story = (script, settings = "") =>
  cartridgeOf(
    projectOf({
      "project.yaml": `format: 1\ntitle: T\nstart: a\ntargets: { msx2: { seed: 1 } }\n${settings}`,
      "scenes/main.story": script,
    }),
  );

const mismatchIn = (cartridge, seed = 1, moments = 60, options = {}) =>
  firstMismatch(new Machine(cartridge, options), cartridge, routeThrough(cartridge, seed, moments));

test.each(SEEDS)("random story %i has the VM's words and dice, and the preview's pixels", async (seed) => {
  expect(await mismatchIn(await cartridgeOf(projectOf(randomStory(seed))), seed)).toBeUndefined();
});

test.each([
  { hertz: 60, joystick: false },
  { hertz: 50, joystick: true },
])("pictures, puzzles and long menus match at $hertz Hz, joystick $joystick", async (options) => {
  const cartridge = await harbourCartridge();
  expect(await mismatchIn(cartridge, options.hertz, 60, options)).toBeUndefined();
});

test("a Japanese game has kana in wider cells", async () => {
  const line = "ゆうぐれの きっさてんへ、ようこそ。コーヒーを どうぞ。あめが ふってきましたね。";
  const cartridge = await story(`== ending a\n${line}\n* はい\n* いいえ\n`, "language: ja");
  expect(await mismatchIn(cartridge)).toBeUndefined();
});

test("code runs on from bank to bank", async () => {
  const sums = Array.from({ length: 1000 }, (_, index) => `@set n = (n * 7 + ${index}) % 1009`);
  const settings = "variables:\n  n: { start: 1, min: 0, max: 2000 }";
  const cartridge = await story(`== ending a\n${sums.join("\n")}\nIt is {{n}}.\n`, settings);
  expect(cartridge.packed.story.bytes.length).toBeGreaterThan(3 * 8192);
  expect(await mismatchIn(cartridge)).toBeUndefined();
});

test("calls that never come back stop the story", async () => {
  const machine = new Machine(await story("== scene a\n@call a @if visits(a) < 500\n@end\n"));
  machine.press({ key: "space" });
  expect(machine.transcript().rows[0]).toBe("limit");
});

test("an endless loop stops the story, and a long one does not", async () => {
  const rowAfter = async (condition) => {
    const script = `== scene a\n-> a @if ${condition}\nOut.\n@end\n`;
    const machine = new Machine(await story(script));
    machine.press({ key: "space" });
    return machine.transcript().rows[0];
  };
  expect(await rowAfter("visits(a) < 1000")).toBe("Out.");
  expect(await rowAfter("visits(a) > 0")).toBe("endless-loop");
}, 30_000);

test("a name is typed on the keyboard, trimmed, and cut at its length", async () => {
  const settings = "variables:\n  name: { start: Ash, max_length: 8 }";
  const machine = new Machine(await story("== ending a\n@ask name Who?\n<{{name}}>\n", settings));
  machine.press({ key: "space" });
  machine.type(" Jo~x\b Ann Lee");
  machine.press({ key: "return" });
  expect(machine.transcript().rows[0]).toBe("<Jo Ann>");
});

test.each([50, 60])(
  "the timing marker crosses the bar and turns back in real time at %i Hz",
  async (hertz) => {
    const cartridge = await harbourCartridge({ "scenes/main.story": "== ending quay\n@puzzle brew\n" });
    const machine = new Machine(cartridge, { hertz });
    machine.press({ key: "space" });
    const places = Array.from({ length: 4 }, () => {
      machine.pass(hertz / 2);
      return Math.round(machine.board.memory[cartridge.symbols.marker] / 5) * 5;
    });
    expect(places).toEqual([50, 100, 50, 0]);
  },
);
