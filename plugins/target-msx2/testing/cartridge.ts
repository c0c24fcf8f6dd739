import { compileProject } from "#compiler";
import type { CompiledProject } from "#compiler";
import { fileRole } from "#schemas";
import type { BuildInput, Plugin, Program } from "#schemas";
import { FIRST_GLYPH } from "../code/format.ts";
import { TARGET_ID } from "../limits.ts";
import { Gallery } from "../pictures/gallery.ts";
import { assemblePlayer } from "../player/assemble.ts";
import { msx2Target } from "../plugin.ts";
import { makeResources } from "../resources.ts";
import { packProject, romImage } from "../rom/build.ts";
import type { Packed } from "../rom/pack.ts";
import { toVram } from "../rom/pictures.ts";
import type { Screen } from "../screen/screen.ts";
import type { Capture } from "./keys.ts";

export type Files = Record<string, string | Uint8Array>;

export interface Cartridge {
  rom: Uint8Array;
  symbols: Record<string, number>;
  program: Program;
  packed: Packed;
  glyphOf(code: number): string;
  /** What the preview draws for a screen. */
  preview(screen: Screen): Promise<Capture>;
}

const player = assemblePlayer();
const resources = makeResources();

export function projectOf(
  files: Files,
  plugins: readonly Plugin[] = [msx2Target],
): CompiledProject & BuildInput {
  const bytesOf = (path: string): Uint8Array => Buffer.from(files[path]!);
  const withRole = (role: string): string[] => Object.keys(files).filter((path) => fileRole(path) === role);
  const texts = new Map(withRole("text").map((path) => [path, new TextDecoder().decode(bytesOf(path))]));
  const assets = new Map(withRole("asset").map((path) => [path, "1"]));
  return {
    ...compileProject({ texts, assets }, plugins, [TARGET_ID]),
    readAsset: async (path) => bytesOf(path),
    readResource: async (path) => resources.get(path)!,
  };
}

export async function cartridgeOf(project: CompiledProject & BuildInput): Promise<Cartridge> {
  const packed = await packProject(project);
  const errors = [...project.diagnostics, ...packed.diagnostics].filter(
    ({ severity }) => severity === "error",
  );
  if (errors.length > 0)
    throw new Error(errors.map(({ file, line, message }) => `${file}:${line} ${message}`).join("\n"));
  const gallery = new Gallery(project);
  return {
    rom: romImage(Uint8Array.from(player.bytes), packed),
    symbols: player.symbols,
    program: project.program,
    packed,
    glyphOf: (code) => packed.glyphs.characters[code - FIRST_GLYPH] ?? "�",
    async preview(screen) {
      const { pixels, palette } = await gallery.frame(screen, project.files, packed.context);
      return { vram: toVram(pixels), palette };
    },
  };
}

/** Where two captures first differ, in words, or nothing if they are the same. */
export function differenceOf(actual: Capture, expected: Capture): string | undefined {
  if (String(actual.palette) !== String(expected.palette))
    return `The palette is ${String(actual.palette)}, and not ${String(expected.palette)}.`;
  if (Buffer.compare(actual.vram, expected.vram) === 0) return undefined;
  const at = actual.vram.findIndex((byte, index) => byte !== expected.vram[index]);
  return `The pixels differ from x ${2 * (at % 128)}, y ${at >> 7}.`;
}
