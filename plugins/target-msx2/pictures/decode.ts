import type { ImageNode, Renderer } from "@takumi-rs/wasm";
import { imageDimensionsFromData } from "image-dimensions";
import type { BuildInput } from "#schemas";
import { DECODER_RESOURCE } from "../resource-paths.ts";
import { PICTURE_SIZES } from "./convert.ts";
import type { PictureKind } from "./convert.ts";

/** A sprite that is this much taller than wide is a figure. It is drawn this wide, so that its head fills a portrait. */
const FIGURE_SHAPE = 1.25;
const FIGURE_WIDTH = 62;

/** The most that the renderer decodes. */
export const MAX_SIDE = 8192;

/** Reads only the header: a small file can claim any size. */
export function isTooLarge(bytes: Uint8Array): boolean {
  const size = imageDimensionsFromData(bytes);
  if (!size) return false;
  const { type, width, height } = size;
  return type === "jpeg" ? width * height > MAX_SIDE ** 2 : Math.max(width, height) > MAX_SIDE;
}

let starting: Promise<Renderer> | undefined;

async function start(host: Pick<BuildInput, "readResource">): Promise<Renderer> {
  const [library, wasm] = await Promise.all([import("@takumi-rs/wasm"), host.readResource(DECODER_RESOURCE)]);
  await library.default({ module_or_path: new Uint8Array(wasm) });
  return new library.Renderer();
}

/** The renderer's own JPEG decoder loses the last blocks of a file whose foot is one flat colour. */
async function sourceOf(bytes: Uint8Array): Promise<ImageNode["src"]> {
  if (bytes[0] !== 0xff || bytes[1] !== 0xd8) return new Uint8Array(bytes);
  return (await import("./jpeg.ts")).decodeJpeg(bytes);
}

async function draw(renderer: Renderer, bytes: Uint8Array, kind: PictureKind): Promise<Uint8Array> {
  const src = await sourceOf(bytes);
  const size = PICTURE_SIZES[kind];
  const own = kind === "portrait" ? await renderer.measure({ type: "image", src }) : undefined;
  const width = own && own.height > FIGURE_SHAPE * own.width ? FIGURE_WIDTH : size.width;
  const objectPosition = kind === "portrait" ? "top" : "center";
  const style = {
    width,
    height: size.height,
    flexShrink: 0,
    maxWidth: width,
    objectFit: "cover",
    objectPosition,
  } as const;
  return renderer.render(
    {
      type: "container",
      style: { ...size, display: "flex", justifyContent: "center" },
      children: [{ type: "image", src, style }],
    },
    { ...size, format: "raw" },
  );
}

/**
 * Scales a PNG, JPEG, WebP, GIF or SVG to cover the screen or a portrait, which keeps the top of a figure. The
 * decoders are the same everywhere, so a browser and Node give the same pixels. A bad file gives undefined.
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
  const rgba = await draw(renderer, bytes, kind).catch(() => undefined);
  // The library draws nothing for a file that it cannot read.
  return rgba?.some((byte) => byte !== 0) ? rgba : undefined;
}
