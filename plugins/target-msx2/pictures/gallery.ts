import type { Artwork } from "#game";
import type { BuildInput, ProjectFiles } from "#schemas";
import type { Profile } from "../profile.ts";
import { renderScreen } from "../screen/render.ts";
import type { Frame } from "../screen/render.ts";
import type { Screen } from "../screen/screen.ts";
import { convertPicture, placeholder } from "./convert.ts";
import type { Picture, PictureKind } from "./convert.ts";
import { decodePicture, isTooLarge } from "./decode.ts";

export type AssetHost = Pick<BuildInput, "readAsset" | "readResource">;

export type PictureFault = "unreadable" | "too-large";

export interface Converted extends Picture {
  /** The file is there but cannot be used, so this is a placeholder. */
  fault?: PictureFault;
}

interface Entry {
  version: string | undefined;
  rgba: Promise<Uint8Array | PictureFault>;
  latest?: { base: string; picture: Converted };
}

/** Converts a project's pictures. A file is decoded once, and mapped again only when the base palette changes. */
export class Gallery {
  readonly #entries = new Map<string, Entry>();
  readonly #placeholders = new Map<string, Picture>();
  readonly #host: AssetHost;

  constructor(host: AssetHost) {
    this.#host = host;
  }

  async picture(
    kind: PictureKind,
    { path, label }: Artwork,
    files: ProjectFiles,
    profile: Profile,
  ): Promise<Converted> {
    if (path === undefined) return this.#placeholder(kind, label);
    const key = `${kind} ${path}`;
    const version = files.assets.get(path);
    let entry = this.#entries.get(key);
    if (!entry || entry.version !== version) {
      entry = { version, rgba: this.#decode(kind, path) };
      this.#entries.set(key, entry);
      entry.rgba.catch(() => this.#entries.delete(key));
    }
    const rgba = await entry.rgba;
    if (typeof rgba === "string") return { ...this.#placeholder(kind, label), fault: rgba };
    const { base } = profile.palettes;
    if (entry.latest?.base !== String(base))
      entry.latest = { base: String(base), picture: convertPicture(rgba, kind, base) };
    return entry.latest.picture;
  }

  /** Renders a screen with its pictures. */
  async frame(screen: Screen, files: ProjectFiles, profile: Profile): Promise<Frame> {
    const scene = screen.scene && (await this.picture("scene", screen.scene, files, profile));
    const portrait =
      screen.box?.portrait && (await this.picture("portrait", screen.box.portrait, files, profile));
    return renderScreen(screen, profile.font, { scene, portrait });
  }

  async #decode(kind: PictureKind, path: string): Promise<Uint8Array | PictureFault> {
    const bytes = await this.#host.readAsset(path);
    if (isTooLarge(bytes)) return "too-large";
    return (await decodePicture(bytes, kind, this.#host)) ?? "unreadable";
  }

  #placeholder(kind: PictureKind, label: string): Picture {
    const picture = this.#placeholders.get(kind + label) ?? placeholder(kind, label);
    this.#placeholders.set(kind + label, picture);
    return picture;
  }
}
