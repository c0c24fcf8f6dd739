import type { BuildInput, BuildResult, Diagnostic } from "#schemas";
import { BANK_SIZE } from "../limits.ts";
import { PLAYER_RESOURCE } from "../resource-paths.ts";
import { checkLength } from "./budget.ts";
import { handOver } from "./hand-over.ts";
import { Packer } from "./pack.ts";
import type { Packed } from "./pack.ts";

/** "ld (6800h),a". Emulators guess a cartridge's mapper by counting such writes, and this one means ASCII8 alone. */
const ASCII8_HINT = [0x32, 0x00, 0x68];

const packers = new WeakMap<BuildInput["readAsset"], Packer>();

/** Packs a project. Everything that asks with the same `readAsset` shares one set of converted pictures. */
export function packProject(input: BuildInput): Promise<Packed> {
  const packer = packers.get(input.readAsset) ?? new Packer(input);
  packers.set(input.readAsset, packer);
  return packer.pack(input);
}

export async function checkRom(input: BuildInput): Promise<Diagnostic[]> {
  const refusal = checkLength(input);
  return refusal.length > 0 ? refusal : (await packProject(input)).diagnostics;
}

export function romImage(player: Uint8Array, { context, story }: Packed): Uint8Array {
  const rom = new Uint8Array(context.settings.romSize * 1024).fill(0xff);
  rom.set(player);
  for (let at = player.length; at + ASCII8_HINT.length <= BANK_SIZE; at += ASCII8_HINT.length)
    rom.set(ASCII8_HINT, at);
  rom.set(story.bytes, BANK_SIZE);
  return rom;
}

/** Plain letters, because flash cartridges and their loaders know no others. */
function romName(title: string): string {
  const plain = title.normalize("NFD").replaceAll(/\p{M}/gu, "").toLowerCase();
  return `${plain.match(/[a-z0-9]+/g)?.join("-") ?? "game"}.rom`;
}

export async function buildRom(input: BuildInput): Promise<BuildResult> {
  const packed = await packProject(input);
  const { diagnostics } = packed;
  if (diagnostics.some(({ severity }) => severity === "error")) return { files: new Map(), diagnostics };
  const rom = romImage(await input.readResource(PLAYER_RESOURCE), packed);
  const { program, settings } = input;
  // A translated title may have no plain letters at all.
  const title = program.labels ? `${settings.title ?? program.id} ${program.language}` : program.title;
  const game = romName(String(title));
  return { files: new Map([[game, rom], ...handOver(packed)]), game, diagnostics };
}
