import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { assemblePlayer } from "./player/assemble.ts";
import { DECODER_RESOURCE, PLAYER_RESOURCE } from "./resource-paths.ts";

/** The files that the target reads with `readResource`. They are made when Scenewright is built. */
export function makeResources(): Map<string, Uint8Array> {
  const decoder = createRequire(import.meta.url).resolve("@takumi-rs/wasm/takumi_wasm_bg.wasm");
  return new Map<string, Uint8Array>([
    [DECODER_RESOURCE, readFileSync(decoder)],
    [PLAYER_RESOURCE, Uint8Array.from(assemblePlayer().bytes)],
  ]);
}

export function writeMsx2Resources(folder: string): void {
  for (const [path, bytes] of makeResources()) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
}
