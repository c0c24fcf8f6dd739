import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Compiler, withHost } from "#compiler";
import { editYamlFile } from "#edits";
import { PROJECT_FILE, applyChanges } from "#schemas";
import type { ProjectFiles } from "#schemas";
import { measureRom } from "../../plugins/target-msx2/plugin.ts";
import { cartridgeOf } from "../../plugins/target-msx2/testing/cartridge.ts";
import { hasOpenMsx, runOpenMsx } from "../../plugins/target-msx2/testing/openmsx.ts";
import { routeThrough } from "../../plugins/target-msx2/testing/route.ts";
import type { Cartridge } from "../../plugins/target-msx2/testing/cartridge.ts";
import { PLUGINS } from "../app/plugins.ts";
import { scenewright } from "../e2e/command.ts";
import { inRepository } from "../e2e/served-project.ts";
import { readFolder } from "../server/read-folder.ts";
import { median, timed } from "./benchmark.ts";
import type { Benchmark, Figure } from "./benchmark.ts";

/** The files with one more line at the end of the first script. */
function edited(files: ProjectFiles, round: number): ProjectFiles {
  const [path, text] = [...files.texts].find(([name]) => name.endsWith(".story"))!;
  return { ...files, texts: new Map(files.texts).set(path, `${text}\nEdit ${round}.\n`) };
}

function timeCheck(files: ProjectFiles): Promise<number> {
  const compiler = new Compiler(PLUGINS);
  compiler.compile(files, ["msx2"]);
  return timed((round) => compiler.compile(edited(files, round), ["msx2"]), 15);
}

/** In emulated time, from a key going down until the next line's first letter. */
function onTheZ80(cartridge: Cartridge, folder: string): Figure[] {
  const route = routeThrough(cartridge, 2, 400);
  const shots = runOpenMsx(cartridge, route, { folder, machine: "C-BIOS_MSX2" });
  const lines = route.flatMap(({ screen, moment }, index) => {
    if (moment?.prompt.type !== "line") return [];
    return [
      {
        ms: shots[index]!.latency,
        isNewScene: screen.scene?.label !== route[index - 1]?.screen.scene?.label,
      },
    ];
  });
  const plain = lines.filter(({ isNewScene }) => !isNewScene).map(({ ms }) => ms);
  return [
    {
      work: "Z80 at 50 Hz: a key until the next line starts, median",
      value: median(plain),
      unit: "ms",
      goal: 100,
    },
    { work: "The same, slowest", value: Math.max(...plain), unit: "ms", goal: 100 },
    {
      work: "The same with a new background, slowest",
      value: Math.max(...lines.map(({ ms }) => ms)),
      unit: "ms",
      goal: 1000,
    },
  ];
}

async function measureCafe(scratch: string): Promise<Figure[]> {
  const folder = join(scratch, "cafe");
  const run = (...args: string[]): void => {
    const { status, stderr } = scenewright(...args);
    if (status !== 0) throw new Error(stderr);
  };
  run("new", folder, "--template", "kissaten");
  const build = await timed(() => run("build", folder, "--target", "msx2", "--out", join(scratch, "out")), 5);

  // With fixed dice, a route through the VM is a route through the ROM.
  const shipped = await readFolder(folder);
  const seeding = editYamlFile(shipped, PROJECT_FILE, [{ path: ["targets", "msx2", "seed"], value: 1 }]);
  const files = { ...shipped, texts: applyChanges(shipped.texts, seeding) };
  const compiler = new Compiler(PLUGINS);
  const host = {
    readAsset: async (path: string) => readFileSync(join(folder, path)),
    readResource: async (path: string) => readFileSync(inRepository(`dist/editor/${path}`)),
  };
  const project = compiler.compile(files);
  const input = { ...project, ...withHost(project, host) };
  const { text } = await measureRom(input);
  const remeasure = await timed(
    (round) => measureRom(withHost(compiler.compile(edited(files, round)), host)),
    9,
  );
  return [
    { work: "Building the café's ROM, the whole process", value: build, unit: "ms", goal: 1000 },
    {
      work: "The café: compile and limits after an edit",
      value: await timeCheck(files),
      unit: "ms",
      goal: 100,
    },
    { work: "The café: compile and bank map after an edit", value: remeasure, unit: "ms", goal: 300 },
    {
      work: "The café's text in the ROM, with its dictionary",
      value: (100 * text.packed) / text.plain,
      unit: "%",
      goal: 65,
    },
    ...(hasOpenMsx ? onTheZ80(await cartridgeOf(input), scratch) : []),
  ];
}

export const msx2Benchmark: Benchmark = {
  name: "msx2",
  async run(bench) {
    const large = await timeCheck(await readFolder(bench.project(bench.layouts[0]!.files).folder));
    const scratch = mkdtempSync(join(tmpdir(), "msx2-"));
    try {
      const work = "The generated story: compile and limits after an edit";
      return [{ work, value: large, unit: "ms", goal: 100 }, ...(await measureCafe(scratch))];
    } finally {
      rmSync(scratch, { recursive: true });
    }
  },
};
