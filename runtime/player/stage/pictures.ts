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
}

/** Loads pictures at the size that the stage needs, and lets go of those that it no longer does. */
export class Pictures {
  readonly #source: AssetSource;
  readonly #loaded = new Map<string, Promise<Picture>>();
  #screen: Size = { width: 0, height: 0 };

  constructor(source: AssetSource) {
    this.#source = source;
  }

  /** In device pixels. It grows in steps and never shrinks, so that resizing a window rarely reloads. */
  fit({ width, height }: Size): void {
    const stepped = (length: number): number => Math.min(3840, Math.ceil(length / 128) * 128);
    this.#screen = {
      width: Math.max(this.#screen.width, stepped(width)),
      height: Math.max(this.#screen.height, stepped(height)),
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
    if (path === undefined) return `${label} ${color}`;
    return `${path} ${this.#source.version(path)} ${this.#screen.width}x${this.#screen.height}`;
  }

  async #load(request: PictureRequest): Promise<Picture> {
    const drawn = await this.#draw(request).catch(() => undefined);
    if (request.kind === "scenery") return { lit: textureOf(drawn ?? placeholderScenery(request.label)) };
    const figure = drawn ?? placeholderFigure(request.label, request.color);
    return { lit: textureOf(figure), shaded: textureOf(shaded(figure)) };
  }

  /** Copies the image to a canvas once: an SVG would otherwise be drawn afresh on each frame. */
  async #draw({ path, kind }: PictureRequest): Promise<HTMLCanvasElement | undefined> {
    if (path === undefined) return undefined;
    const image = new Image();
    image.src = await this.#source.url(path);
    await image.decode();
    const tall = this.#screen.height / image.naturalHeight;
    const needed = kind === "figure" ? tall : Math.max(tall, this.#screen.width / image.naturalWidth);
    const scale = /\.svg$/i.test(path) ? needed : Math.min(1, needed);
    const size = { width: image.naturalWidth * scale, height: image.naturalHeight * scale };
    return paint(size, (context) =>
      context.drawImage(image, 0, 0, context.canvas.width, context.canvas.height),
    );
  }
}
