import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { differenceOf } from "../testing/cartridge.ts";
import { harbourCartridge } from "../testing/harbour.ts";
import { hasOpenMsx, runOpenMsx } from "../testing/openmsx.ts";
import { routeThrough } from "../testing/route.ts";

function homeFolder() {
  const folder = mkdtempSync(join(tmpdir(), "openmsx-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

const presses = (keys) => keys.split(" ").map((key) => ({ key }));

async function differences(cartridge, shots, route) {
  expect(shots).toHaveLength(route.length);
  const found = await Promise.all(
    route.map(async ({ screen }, index) => differenceOf(shots[index], await cartridge.preview(screen))),
  );
  return found.flatMap((difference, index) => (difference ? [`Step ${index}: ${difference}`] : []));
}

// Under CI these run whether or not openMSX is there, and so fail without it.
describe.runIf(hasOpenMsx || process.env.CI)("in openMSX", () => {
  test.each([
    { machine: "C-BIOS_MSX2", seed: 50, guessesMapper: false },
    { machine: "C-BIOS_MSX2_JP", seed: 60, guessesMapper: true },
  ])("VRAM and the palette equal the preview at every step on $machine", async ({ seed, ...session }) => {
    const cartridge = await harbourCartridge();
    const route = routeThrough(cartridge, seed, 60);
    const kinds = new Set(route.map(({ moment }) => moment?.prompt.type));
    expect([...kinds]).toEqual(expect.arrayContaining(["line", "choice", "ask", "puzzle", "ending"]));
    const shots = runOpenMsx(cartridge, route, { ...session, folder: homeFolder() });
    expect(await differences(cartridge, shots, route)).toEqual([]);
  });

  test("a save survives a power cycle", async () => {
    const cartridge = await harbourCartridge();
    const session = { machine: "C-BIOS_MSX2", folder: homeFolder() };
    const route = routeThrough(cartridge, 50, 60);
    const at = route.findIndex(({ moment }) => moment?.prompt.type === "choice");
    runOpenMsx(cartridge, [...route.slice(0, at), ...presses("escape down space space space")], session);

    const loading = presses("down space space");
    const shots = runOpenMsx(cartridge, [...loading, ...route.slice(at)], session);
    expect(await differences(cartridge, shots.slice(loading.length), route.slice(at))).toEqual([]);
  });
});
