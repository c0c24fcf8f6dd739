import type { Renderer } from "@takumi-rs/wasm";
import type { BuildInput } from "#schemas";
import { DECODER_RESOURCE } from "../resource-paths.ts";
import { PICTURE_SIZES } from "./convert.ts";
import type { PictureKind } from "./convert.ts";

let starting: Promise<Renderer> | undefined;

async function start(host: Pick<BuildInput, "readResource">): Promise<Renderer> {
  const [library, wasm] = await Promise.all([import("@takumi-rs/wasm"), host.readResource(DECODER_RESOURCE)]);
  await library.default({ module_or_path: new Uint8Array(wasm) });
  return new library.Renderer();
}

/**
 * Scales a PNG, JPEG, WebP, GIF or SVG to cover the screen or a portrait, which keeps the top of a figure. It is
 * one WebAssembly decoder everywhere, so a browser and Node give the same pixels. A bad file gives undefined.
 */
export async function decodePicture(
  bytes: Uint8Array,
  kind: PictureKind,
  host: Pick<BuildInput, "readResource">,
): Promise<Uint8Array | undefined> {
  starting ??= start(host).catch((error: unknown) => {
    starting = undefined;
    throw error;
  });
  const renderer = await starting;
  const size = PICTURE_SIZES[kind];
  const style = {
    ...size,
    objectFit: "cover",
    objectPosition: kind === "portrait" ? "top" : "center",
  } as const;
  const rgba = await renderer
    .render({ type: "image", src: new Uint8Array(bytes), style }, { ...size, format: "raw" })
    .catch(() => undefined);
  // The library draws nothing for a file that it cannot read.
  return rgba?.some((byte) => byte !== 0) ? rgba : undefined;
}
