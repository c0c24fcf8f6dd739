import { readFileSync } from "node:fs";
import { Asm } from "z80-asm";
import type { AssembledLine } from "z80-asm/dist/Asm.js";
import * as format from "../code/format.ts";
import * as limits from "../limits.ts";
import { SLOT } from "../pictures/color.ts";
import * as layout from "../screen/layout.ts";

export interface Player {
  /** From 4000h. */
  bytes: number[];
  /** By lower-case name. */
  symbols: Record<string, number>;
}

/** The header must come first, and RAM last. */
const FILES = [
  "boot",
  "interpreter",
  "variables",
  "arithmetic",
  "products",
  "dice",
  "text",
  "pools",
  "actors",
  "vdp",
  "glyphs",
  "pictures",
  "stage",
  "box",
  "menu",
  "menu-view",
  "ask",
  "timing",
  "input",
  "music",
  "voice",
  "saves",
];

const RELATIVE_JUMP = /^\s*(?:\w+:)?\s*(?:jr|djnz)\s+(?:\w+,)?(\w+)/;

function prefixed(prefix: string, group: Record<string, number>): Record<string, number> {
  return Object.fromEntries(Object.entries(group).map(([name, value]) => [prefix + name, value]));
}

/** The figures that the player shares with the packer and the preview. */
function constants(): string[] {
  const glyphs = { space: " ", zero: "0", minus: "-", cursor: "▶", up: "▲", down: "▼", caret: "_" };
  const codes = Object.entries(glyphs).map(
    ([name, glyph]) => [name, format.FIRST_GLYPH + format.FIXED_GLYPHS.indexOf(glyph)] as const,
  );
  const all = {
    ...limits,
    ...layout,
    BAR_X: layout.BAR.x,
    SCREEN_HEIGHT: layout.HEIGHT,
    STATE: format.RAM_START,
    WORK_RAM: format.WORK_RAM,
    STRIP_SIZE: format.STRIP_SIZE,
    ...format.SHARED,
    ...prefixed("H_", format.HEADER),
    ...prefixed("S_", format.STATE),
    ...prefixed("FILTER_", format.FILTER),
    ...prefixed("ACTOR_", format.ACTOR),
    ...prefixed("BOX_", format.BOX),
    ...prefixed("EVENT_", format.EVENT),
    ...prefixed("SLOT_", { ...SLOT, ...format.SLOT_STATE }),
    ...prefixed("GLYPH_", Object.fromEntries(codes)),
  };
  return Object.entries(all).flatMap(([name, value]) =>
    typeof value === "number" ? [`${name.toUpperCase()} equ ${value}`] : [],
  );
}

/** The whole player as one source. */
function playerSource(): string[] {
  const read = (name: string): string[] =>
    readFileSync(new URL(`${name}.asm`, import.meta.url), "utf8").split(/\r?\n/);
  const table = ["op_table:", ...format.OPS.map((name) => `        dw op_${name}`)];
  return [...constants(), ...FILES.flatMap(read), ...table, ...read("memory")];
}

/** The assembler lets a repeated label and a relative jump that is too long pass without a word. */
function faultOf(line: AssembledLine, symbols: Player["symbols"], labels: Set<string>): string | undefined {
  const label = /^\w+/.exec(line.line)?.[0].toLowerCase();
  if (label && labels.has(label)) return "This label is defined twice";
  if (label) labels.add(label);
  const target = RELATIVE_JUMP.exec(line.line)?.[1];
  const distance = target ? symbols[target]! - line.address - 2 : 0;
  return line.error ?? (distance < -128 || distance > 127 ? "This jump is too long" : undefined);
}

export function assemblePlayer(): Player {
  const source = playerSource();
  const assembler = new Asm(() => source);
  const lines = assembler.assembleFile("player.asm")!.assembledLines;
  const symbols = Object.fromEntries(
    [...assembler.scopes[0]!.symbols].map(([name, { value }]) => [name.toLowerCase(), value]),
  );
  const labels = new Set<string>();
  const faults = lines.flatMap((line) => {
    const fault = faultOf(line, symbols, labels);
    return fault ? [`${fault}: ${line.line.trim()}`] : [];
  });
  const bytes = lines.flatMap((line) => line.binary);
  if (bytes.length > limits.BANK_SIZE) faults.push("The player is larger than its bank.");
  if (faults.length > 0) throw new Error(faults.join("\n"));
  return { bytes, symbols };
}
