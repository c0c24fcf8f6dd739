import { foldName, type Character, type Program } from "#schemas";

/** A picture to draw. Without a path it is a placeholder that shows the label. */
export interface Artwork {
  path?: string;
  label: string;
}

const USUAL_EXPRESSIONS = ["neutral", "default", "normal"];

const catalogues = new WeakMap<Program["assets"], ArtCatalogue>();

/** Finds the file for an asset key, in an art pack and for a presentation. */
export class ArtCatalogue {
  readonly packs: string[];
  readonly #assets: Program["assets"];
  /** The names of the files in each folder, in any pack. */
  readonly #folders = new Map<string, string[]>();
  readonly #drawnCast = new Set<string>();

  static of(program: Program): ArtCatalogue {
    const catalogue = catalogues.get(program.assets) ?? new ArtCatalogue(program.assets);
    catalogues.set(program.assets, catalogue);
    return catalogue;
  }

  private constructor(assets: Program["assets"]) {
    this.#assets = assets;
    const packs = new Set<string>();
    for (const key of Object.keys(assets).toSorted()) {
      const parts = key.split("/");
      if (parts[0] === "packs" && parts.length > 2) packs.add(parts.splice(0, 2)[1]!);
      if (parts[0] === "cast" && parts.length > 2) this.#drawnCast.add(parts[1]!);
      const name = parts.pop()!;
      const names = this.#folders.get(parts.join("/")) ?? [];
      names.push(name);
      this.#folders.set(parts.join("/"), names);
    }
    this.packs = [...packs];
  }

  path(key: string, pack = ""): string | undefined {
    const found = [`packs/${pack}/${key}`, key].find((candidate) => Object.hasOwn(this.#assets, candidate));
    return found === undefined ? undefined : this.#assets[found];
  }

  keysIn(folder: string): string[] {
    return Object.keys(this.#assets).filter((key) => key.startsWith(`${folder}/`));
  }

  /** Declared expressions count before they are drawn, except for the player, who is usually unseen. */
  hasSprites(character: Character): boolean {
    return (
      this.#drawnCast.has(foldName(character.id)) || (character.expressions.length > 0 && !character.player)
    );
  }

  picture(key: string, pack: string): Artwork {
    return { path: this.path(key, pack), label: key };
  }

  sprite(
    character: Character,
    presentation: string | undefined,
    expression: string | undefined,
    pack: string,
  ): Artwork {
    const own = `cast/${foldName(character.id)}`;
    const folders = presentation ? [`${own}/${foldName(presentation)}`, own] : [own];
    const drawn = folders.flatMap((folder) => this.#folders.get(folder) ?? []);
    const usual =
      character.expressions[0] ?? USUAL_EXPRESSIONS.find((name) => drawn.includes(name)) ?? drawn[0];
    const name = expression ?? usual;
    const path = folders.map((folder) => this.path(`${folder}/${name}`, pack)).find(Boolean);
    return { path, label: name ? `${character.id} (${name})` : character.id };
  }
}

/** "music/late_train" is "Late train", unless the project gives it a label. */
export function assetLabel(program: Program, key: string): string {
  const given = Object.entries(program.player.labels ?? {}).find(([name]) => foldName(name) === key);
  return given ? String(given[1]) : humanize(key.slice(key.lastIndexOf("/") + 1));
}

export function humanize(name: string): string {
  return name.replace(/[_-]+/g, " ").replace(/^./u, (first) => first.toUpperCase());
}
