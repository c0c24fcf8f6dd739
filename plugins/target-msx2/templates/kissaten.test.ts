import { mkdtempSync, readFileSync, readdirSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { inLanguage } from "#compiler";
import { timingPuzzle } from "../../puzzle-timing/index.ts";
import { msx2Target } from "../plugin.ts";
import { cartridgeOf, differenceOf, projectOf } from "../testing/cartridge.ts";
import { firstMismatch } from "../testing/follow.ts";
import { Machine } from "../testing/machine.ts";
import { hasOpenMsx, runOpenMsx } from "../testing/openmsx.ts";
import { routeThrough } from "../testing/route.ts";

const FOLDER = fileURLToPath(new URL("kissaten", import.meta.url));
const REGULARS = ["ota", "nakajima", "aki", "fujimoto"];

/** The template as it ships, but with fixed dice. */
function cafe(seed) {
  const paths = readdirSync(FOLDER, { recursive: true }).filter((path) =>
    statSync(join(FOLDER, path)).isFile(),
  );
  const files = Object.fromEntries(
    paths.map((path) => [path.replaceAll("\\", "/"), readFileSync(join(FOLDER, path))]),
  );
  files["project.yaml"] = String(files["project.yaml"]).replace("  msx2:\n", `$&    seed: ${seed}\n`);
  return projectOf(files, [msx2Target, timingPuzzle]);
}

test("the café has no problem of any kind", async () => {
  const project = cafe(1);
  const { packed } = await cartridgeOf(project);
  expect([...project.diagnostics, ...packed.diagnostics]).toEqual([]);
});

test.each([1, 2, 3])("random play %i tells every beat of all four arcs, and ends in spring", async (seed) => {
  const cartridge = await cartridgeOf(cafe(seed));
  const { prompt, run } = routeThrough(cartridge, seed, 5000).at(-2).moment;
  expect([prompt.type, run.get("season")]).toEqual(["ending", "spring"]);
  for (const id of REGULARS) {
    const { members } = cartridge.program.pools.find((pool) => pool.id === `${id}_beats`);
    const beats = members.filter(
      ({ node }) => cartridge.program.nodes.find((each) => each.id === node).priority === 100,
    );
    // The first of the fifteen is told on the first day.
    expect(beats.map(({ node }) => run.visits(node))).toEqual(Array(14).fill(1));
  }
});

test("the ROM has the VM's words and dice, and the preview's pixels, from the title to the ending", async () => {
  const cartridge = await cartridgeOf(cafe(4));
  const route = routeThrough(cartridge, 4, 5000);
  expect(route.at(-2).moment.prompt.type).toBe("ending");
  expect(await firstMismatch(new Machine(cartridge), cartridge, route)).toBeUndefined();
});

test("the Japanese ROM has the translation's words and the preview's pixels through the first day", async () => {
  const project = cafe(6);
  const cartridge = await cartridgeOf({ ...project, program: inLanguage(project, "ja") });
  const route = routeThrough(cartridge, 6, 45);
  expect(JSON.stringify(route[0].screen.menu)).toContain("みせを あける");
  expect(await firstMismatch(new Machine(cartridge), cartridge, route)).toBeUndefined();
});

test.runIf(hasOpenMsx || process.env.CI)(
  "openMSX shows the preview's frames through the first days",
  async () => {
    const folder = mkdtempSync(join(tmpdir(), "openmsx-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const cartridge = await cartridgeOf(cafe(5));
    const route = routeThrough(cartridge, 5, 90);
    const shots = runOpenMsx(cartridge, route, { folder, machine: "C-BIOS_MSX2" });
    for (const [index, { screen }] of route.entries())
      expect(differenceOf(shots[index], await cartridge.preview(screen)), `step ${index}`).toBeUndefined();
  },
);
