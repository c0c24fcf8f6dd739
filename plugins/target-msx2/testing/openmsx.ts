import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import which from "which";
import type { Cartridge } from "./cartridge.ts";
import { KEYS, WAITING_LOOPS } from "./keys.ts";
import type { Capture, Press } from "./keys.ts";

export const hasOpenMsx = which.sync("openmsx", { nothrow: true }) !== null;

export interface Shot extends Capture {
  /** Emulated milliseconds from the key going down before it until its text or menu began to be drawn. */
  latency: number;
}

export interface Session {
  /** The home folder, where openMSX keeps the SRAM between runs. */
  folder: string;
  machine: "C-BIOS_MSX2" | "C-BIOS_MSX2_JP";
  /** Leaves openMSX to guess the mapper, which it does without SRAM. */
  guessesMapper?: boolean;
}

/** Runs the cartridge from power-on, and captures the screen before each press. */
export function runOpenMsx(
  { rom, symbols }: Cartridge,
  presses: readonly Press[],
  { folder, machine, guessesMapper }: Session,
): Shot[] {
  const steps = presses.map(({ key, marker = 0 }) => `{${KEYS[key].row} ${KEYS[key].mask} ${marker}}`);
  const script = [
    `set steps {${steps.join(" ")}}`,
    `set loops {${WAITING_LOOPS.map((name) => symbols[name]).join(" ")}}`,
    ...["boot", "marker", "press_taken", "draw_rows"].map((name) => `set ${name} ${symbols[name]}`),
    readFileSync(new URL("openmsx.tcl", import.meta.url), "utf8"),
  ];
  writeFileSync(join(folder, "game.rom"), rom);
  writeFileSync(join(folder, "run.tcl"), script.join("\n"));
  const mapper = guessesMapper ? [] : ["-romtype", "ASCII8SRAM8"];
  execFileSync("openmsx", ["-machine", machine, "-cart", "game.rom", ...mapper, "-script", "run.tcl"], {
    cwd: folder,
    env: { PATH: process.env.PATH, HOME: folder, SDL_VIDEODRIVER: "dummy", SDL_AUDIODRIVER: "dummy" },
    stdio: "pipe",
    timeout: 50_000,
  });
  const vram = readFileSync(join(folder, "vram.bin"));
  const notes = readFileSync(join(folder, "notes.txt"), "utf8").match(/.+/g) ?? [];
  const size = vram.length / notes.length;
  return notes.map((line, index) => {
    const [seconds, ...colors] = line.split(" ");
    const palette = colors.map((levels) => Number.parseInt(levels, 8));
    return {
      vram: vram.subarray(index * size, (index + 1) * size),
      palette,
      latency: 1000 * Number(seconds),
    };
  });
}
