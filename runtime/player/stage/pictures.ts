import type { Artwork } from "#game";
import type { Texture } from "pixi.js";
import type { AssetSource } from "../asset-source.ts";
import { paint, shaded, textureOf, type Size } from "./paint.ts";
import { placeholderFigure, placeholderScenery } from "./placeholders.ts";

export interface PictureRequest extends Artwork {
  kind: "scenery" | "figure";
  color?: string;
}

export interface Picture {
  lit: Texture;
  /** For a figure, the same in shadow. */
  shaded?: Texture;
  /** A figure so small that it is a face for the text box, and does not stand on the stage. */
  isPortrait: boolean;
}

/** The heights, in pixels, up to which a bitmap is pixel art, and up to which a figure is a portrait. */
const PIXEL_ART_HEIGHT = 256;
const PORTRAIT_HEIGHT = 64;

/** Loads pictures at the size that the stage needs, and lets go of those that it no longer does. */
export class Pictures {
  readonly #source: AssetSource;
  readonly #loaded = new Map<string, Promise<Picture>>();
  #screen: Size = { width: 0, height: 0 };

  constructor(source: AssetSource) {
    this.#source = source;
  }

  /** In device pixels. It changes in steps, so that resizing a window rarely reloads. */
  fit({ width, height }: Size): void {
    const stepped = (length: number): number => Math.min(3840, Math.ceil(length / 128) * 128);
    this.#screen = {
      width: stepped(width),
      height: stepped(height),
    };
  }

  get(request: PictureRequest): Promise<Picture> {
    const key = this.#keyOf(request);
    const picture = this.#loaded.get(key) ?? this.#load(request);
    this.#loaded.set(key, picture);
    return picture;
  }

  /** Loads these and forgets the rest. One that is still fading out lives until its sprite goes. */
  keepOnly(requests: readonly PictureRequest[]): void {
    const wanted = new Set(requests.map((request) => this.#keyOf(request)));
    for (const key of this.#loaded.keys()) {
      if (!wanted.has(key)) this.#loaded.delete(key);
    }
    for (const request of requests) void this.get(request);
  }

  #keyOf({ path, label, color }: PictureRequest): string {
    const picture = path === undefined ? `${label} ${color}` : `${path} ${this.#source.version(path)}`;
    return `${picture} ${this.#screen.width}x${this.#screen.height}`;
  }

  async #load(request: PictureRequest): Promise<Picture> {
    const { kind, label, color } = request;
    const image = await this.#decode(request.path).catch(() => undefined);
    const source = image ?? (kind === "figure" ? placeholderFigure(label, color) : placeholderScenery(label));

    // It is copied to a canvas once, at the stage's size: an SVG would otherwise be drawn afresh on each frame.
    const tall = this.#screen.height / source.height;
    const needed = kind === "figure" ? tall : Math.max(tall, this.#screen.width / source.width);
    const isVector = image !== undefined && /\.svg$/i.test(request.path ?? "");
    const isPixelArt = image !== undefined && !isVector && image.height <= PIXEL_ART_HEIGHT;
    const scale = isVector ? needed : Math.min(1, needed);
    const copy = paint({ width: source.width * scale, height: source.height * scale }, (context) =>
      context.drawImage(source, 0, 0, context.canvas.width, context.canvas.height),
    );
    return {
      lit: textureOf(copy, isPixelArt),
      shaded: kind === "figure" ? textureOf(shaded(copy), isPixelArt) : undefined,
      isPortrait: kind === "figure" && isPixelArt && source.height <= PORTRAIT_HEIGHT,
    };
  }

  async #decode(path: string | undefined): Promise<HTMLImageElement | undefined> {
    if (path === undefined) return undefined;
    const image = new Image();
    image.src = await this.#source.url(path);
    await image.decode();
    return image;
  }
}
