import { expect, test } from "vitest";
import { HARBOUR, harbourCartridge } from "../testing/harbour.ts";
import { Machine } from "../testing/machine.ts";

const periodOf = (psg, channel) => psg[2 * channel] + 256 * psg[2 * channel + 1];

/** The first voice's period and volume at each tick of one pass through a score. */
function ticksOf({ voices }) {
  return voices[0].flatMap(({ period, ticks, volume, decay }) =>
    Array.from({ length: ticks }, (_, tick) => {
      const level = Math.max(0, volume - (decay && Math.floor(tick / decay)));
      return level > 0 ? `${period} ${level}` : "silent";
    }),
  );
}

test.each([50, 60])("the PSG follows the score in real time at %i Hz, and loops", async (hertz) => {
  const cartridge = await harbourCartridge({
    "scenes/main.story": "== ending quay\n@music waltz\n@wait 60000\n",
  });
  const ticks = ticksOf(cartridge.program.scores["assets/music/waltz.psg"]);
  const machine = new Machine(cartridge, { hertz });
  machine.press({ key: "space" });
  const { psg } = machine.board;
  const heard = Array.from({ length: 16 * hertz }, () => {
    machine.pass(1);
    return psg[8] > 0 ? `${periodOf(psg, 0)} ${psg[8]}` : "silent";
  });
  // The music began while the background was being drawn, so it is compared from where it loops.
  const start = heard.findLastIndex(
    (now, frame) => frame < 8 * hertz && now === ticks[0] && heard[frame - 1] === "silent",
  );
  const fits = (lead) =>
    heard
      .slice(start)
      .every((now, frame) => now === ticks[Math.floor((frame * 60) / hertz + lead) % ticks.length]);
  expect([0.01, 0.21, 0.41, 0.61, 0.81, 1.01].some(fits)).toBe(true);
  expect(psg[7] >> 6).toBe(0b10);
});

test("a sound borrows the third voice and gives it back", async () => {
  const machine = new Machine(
    await harbourCartridge({
      "scenes/main.story": "== ending quay\n@music waltz\nOne.\n@sound bell\nTwo.\n@music none\nThree.\n",
      "assets/music/waltz.psg": `${HARBOUR["assets/music/waltz.psg"]}^1^1^1`,
    }),
  );
  const { psg } = machine.board;
  const third = () => ({ tone: !(psg[7] & 4), noise: !(psg[7] & 32), volume: psg[10] });
  machine.press({ key: "space" });
  expect([third(), psg[6]]).toEqual([{ tone: false, noise: true, volume: 5 }, 7]);
  machine.press({ key: "space" });
  expect([third(), periodOf(psg, 2)]).toEqual([{ tone: true, noise: false, volume: 15 }, 64]);
  machine.pass(60);
  expect(third()).toEqual({ tone: false, noise: true, volume: 5 });
  machine.press({ key: "space" });
  expect([...psg.subarray(8, 11)]).toEqual([0, 0, 0]);
});
