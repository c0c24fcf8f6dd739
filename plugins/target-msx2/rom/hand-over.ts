import { ACTOR_SIZE, FORMAT_VERSION, HEADER, OPS, RAM_START, STATE } from "../code/format.ts";
import { nodeLabel } from "../code/lists.ts";
import { BANK_SIZE } from "../limits.ts";
import type { Packed } from "./pack.ts";

type Definition = [name: string, value: number];

/** C has no letters beyond ASCII, so each other one is written as its code. */
function identifier(name: string): string {
  return name
    .replaceAll(/[^\w./ -]/gu, (letter) => `u${letter.codePointAt(0)!.toString(16)}`)
    .replaceAll(/\W/g, "_")
    .toUpperCase();
}

function groupsOf({ context, story }: Packed): [comment: string, prefix: string, Definition[]][] {
  const { program, memory } = context;
  const inFile = (label: string): number => story.offsets.get(label)! - BANK_SIZE;
  const from = (start: number, fields: Record<string, number>): Definition[] =>
    Object.entries(fields).map(([name, address]) => [name, address - start]);
  const assets = story.items.flatMap(({ file, offset }): Definition[] =>
    file ? [[file.replace(/^assets\//i, ""), offset - BANK_SIZE]] : [],
  );
  return [
    [
      "The file",
      "",
      [
        ["format", FORMAT_VERSION],
        ["size", story.bytes.length],
        ["state_size", memory.size],
        ["actor_size", ACTOR_SIZE],
      ],
    ],
    ["Offsets of the header's fields in story.bin", "header ", from(HEADER.magic, HEADER)],
    ["Ops", "op ", OPS.map((name, code) => [name, code])],
    [
      "Offsets of each node's code in story.bin",
      "node ",
      program.nodes.map(({ id }) => [id, inFile(nodeLabel(id))]),
    ],
    ["Offsets of pictures and music in story.bin", "asset ", assets],
    ["Offsets in the state", "state ", from(RAM_START, STATE)],
    [
      "Offsets of variables in the state",
      "var ",
      [...memory.variables].map(([{ name }, address]) => [name, address - RAM_START]),
    ],
    ["Values of list variables", "word ", [...memory.words]],
  ];
}

function header(packed: Packed): string {
  const taken = new Set<string>();
  const define = (name: string, value: number): string => {
    let unique = `STORY_${identifier(name)}`;
    while (taken.has(unique)) unique += "_";
    taken.add(unique);
    return `#define ${unique} ${value}${value > 0x7fff ? "UL" : ""}`;
  };
  const groups = groupsOf(packed).map(([comment, prefix, definitions]) =>
    [`// ${comment}`, ...definitions.map(([name, value]) => define(prefix + name, value))].join("\n"),
  );
  return `${["// Made by Scenewright. Its manual describes the format in docs/msx2-format.md.\n#pragma once", ...groups].join("\n\n")}\n`;
}

/** The story's data for a program of one's own, built with MSXgl. Its main program keeps segments 0 to 3. */
export function handOver(packed: Packed): Map<string, Uint8Array> {
  const { romSize } = packed.context.settings;
  const fits = 4 * BANK_SIZE + packed.story.bytes.length <= romSize * 1024;
  const config = [
    "// Add these lines to project_config.js.",
    'Target = "ROM_ASCII8";',
    `ROMSize = ${fits ? romSize : 2 * romSize};`,
    'RawFiles = [{ segment: 4, file: "story.bin" }];\n',
  ];
  const encoder = new TextEncoder();
  return new Map([
    ["msxgl/story.bin", packed.story.bytes],
    ["msxgl/story.h", encoder.encode(header(packed))],
    ["msxgl/story_config.js", encoder.encode(config.join("\n"))],
  ]);
}
