import { expect, test } from "vitest";
import { synthesize } from "./synthesizer.ts";

test("a second of concert A is a WAV file that rises 440 times, and then decays to silence", () => {
  const tone = { kind: "tone", period: 254, ticks: 60, volume: 15, decay: 0 };
  const file = synthesize({ voices: [[tone, { ...tone, volume: 3, decay: 10 }]] });
  expect(new TextDecoder().decode(file.slice(36, 40))).toBe("data");
  const samples = new Int16Array(file.buffer, 44);
  expect(samples).toHaveLength(48_000);
  const rises = samples.slice(0, 24_000).filter((sample, index) => sample > 0 && samples[index - 1] <= 0);
  expect(rises).toHaveLength(440);
  expect(samples.slice(35_600, 36_000).some(Boolean)).toBe(true);
  expect(samples.slice(36_000).some(Boolean)).toBe(false);
});
