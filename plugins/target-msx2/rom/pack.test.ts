import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { projectOf } from "../testing/cartridge.ts";
import { HARBOUR, harbourCartridge } from "../testing/harbour.ts";
import { buildRom, checkRom, packProject } from "./build.ts";

const project = (script, settings = "", others = {}) =>
  projectOf({
    "project.yaml": `format: 1\ntitle: Café Ō\nstart: a\n${settings}`,
    "scenes/a.story": `== ending a\n${script}\n`,
    ...others,
  });

test("the bank map accounts for every byte of the ROM", async () => {
  const { rom, packed } = await harbourCartridge();
  const { banks, meters } = packed.map;
  const { used } = meters.find(({ id }) => id === "rom");
  expect(rom).toHaveLength(128 * 1024);
  expect(rom.findLastIndex((byte) => byte !== 0xff)).toBe(used - 1);
  expect(banks.reduce((free, bank) => free + bank.free, 0)).toBe(rom.length - used);
  expect(banks.map(({ free }) => free).filter((free) => free !== 0 && free !== 8192)).toHaveLength(1);
});

test("English text packs to 65% with its dictionary, and only its own glyphs go in", async () => {
  const chapter = readFileSync("sample-project/scenes/chapters/1-first-draft.story", "utf8");
  const lines = chapter.match(/[A-Z][a-z ,.']{30,}/g);
  const { map, glyphs } = await packProject(project(lines.join("\n")));
  expect(map.text.plain).toBeGreaterThan(3000);
  expect(map.text.packed / map.text.plain).toBeLessThan(0.65);
  expect(glyphs.characters).toContain("Ō");
  expect(glyphs.characters).not.toContain("ō");
});

test("a game that outgrows the ROM is refused with its largest items, and fits a larger one", async () => {
  const names = Array.from({ length: 10 }, (_, index) => `view${index}`);
  const pictures = Object.fromEntries(
    names.map((name) => [`assets/backgrounds/${name}.svg`, HARBOUR["assets/backgrounds/quay.svg"]]),
  );
  const script = names.map((name) => `@background ${name}`).join("\n");
  const small = project(script, "", pictures);
  const refused = await buildRom(small);
  expect(refused.files.size).toBe(0);
  expect(refused.diagnostics).toMatchObject([
    { code: "msx2-budget", message: expect.stringMatching(/131,072.*view0\.svg/) },
  ]);
  const larger = project(script, "targets: { msx2: { rom_size: 256 } }", pictures);
  const built = await buildRom({ ...larger, readAsset: small.readAsset });
  expect(built.files.get("cafe-o.rom")).toHaveLength(256 * 1024);
});

test("too much for RAM and a save, and a case that the font cannot change, are reported", async () => {
  const texts = Array.from({ length: 8 }, (_, index) => `  t${index}: { start: ß, max_length: 250 }`);
  const { diagnostics } = await packProject(project("{{t0|upper}}", `variables:\n${texts.join("\n")}`));
  expect(diagnostics.map(({ code }) => code)).toEqual(["msx2-budget", "msx2-budget", "msx2-unsupported"]);
});

test("a story with far too many lines is refused without being packed", async () => {
  const found = await checkRom(project("Hi.\n".repeat(17_000)));
  expect(found).toMatchObject([{ code: "msx2-budget", message: expect.stringContaining("17,000 lines") }]);
});

test("a project with errors can still be measured", async () => {
  const script =
    "@draw none\nwho: {{nothing}} {{1.5 / 2}} 猫\n@set x = 1\n@show nobody\n@puzzle lost\n@call gone\n-> ending";
  const { map } = await packProject(project(script, 'targets: { msx2: { save_label: "{{y}}" } }'));
  expect(map.items.map(({ node }) => node)).toContain("a");
});

test("the C header points into story.bin", async () => {
  const { files } = await buildRom(project("@call été\n== scene été\n@return"));
  const header = new TextDecoder().decode(files.get("msxgl/story.h"));
  const defined = Object.fromEntries(
    [...header.matchAll(/^#define STORY_(\w+) (\d+)/gm)].map(([, name, value]) => [name, Number(value)]),
  );
  const story = files.get("msxgl/story.bin");
  const [lap, op, bank, low, high] = story.subarray(defined.NODE_A);
  expect(story).toHaveLength(defined.SIZE);
  expect([lap, op]).toEqual([defined.OP_LAP, defined.OP_CALL]);
  expect((bank - 1) * 8192 + (high - 0x80) * 256 + low).toBe(defined.NODE_UE9TUE9);
});

test("the format's page names every op", async () => {
  const { OPS } = await import("../code/format.ts");
  const page = readFileSync("docs/msx2-format.md", "utf8");
  expect(OPS.filter((name) => !page.includes(`\`${name}\``))).toEqual([]);
});
