import { ifConvertible, stemOf, tidyName } from "#importing";
import type { ImportedStory } from "#importing";
import { foldName, mediaTypeOf } from "#schemas";
import { keywordOf, restOf } from "./lines.ts";
import type { Line } from "./lines.ts";
import type { Store } from "./python/store.ts";
import { stringOf } from "./python/terms.ts";

/** Finds a game's pictures and sounds as Ren'Py does, and gives them their places in the project. */
export class Media {
  readonly assets = new Map<string, string>();
  readonly sprites: NonNullable<ImportedStory["sprites"]> = [];
  /** The `image` statements that only name a file. */
  readonly definitions = new Set<Line>();
  /** By every ending of their folded path. */
  private readonly files = new Map<string, string>();
  /** The file of each image, by its tag and then its attributes. */
  private readonly images = new Map<string, Map<string, string | undefined>>();
  private readonly sounds = new Map<string, string>();
  private readonly shown = new Map<string, string[]>();
  private readonly placed = new Set<string>();
  private readonly store: Store;

  constructor(paths: string[], lines: Line[], store: Store) {
    this.store = store;
    for (const path of paths.toSorted((a, b) => b.length - a.length)) {
      const parts = foldName(path).split("/");
      for (const index of parts.keys()) this.files.set(parts.slice(index).join("/"), path);
      if (mediaTypeOf(path)?.startsWith("audio/")) this.sounds.set(foldName(stemOf(path)), path);
      else if (!parts.includes("gui") && !parts.includes("tl")) this.addImage(stemOf(path), path);
    }
    for (const line of lines.flatMap((one) => (keywordOf(one) === "init" ? one.block : [one])))
      if (keywordOf(line) === "image") this.define(line);
  }

  /** The name for `@background` or `@picture`, or undefined for a blank screen. */
  backdrop(folder: "backgrounds" | "pictures", words: string[]): string | undefined {
    const [tag = "black", ...attributes] = words.map(foldName);
    const file = this.images.get(tag)?.get(attributes.join(" "));
    if (!file && tag === "black") return undefined;
    const name = (/^(bg|cg)$/.test(tag) && attributes.length > 0 ? attributes : [tag, ...attributes]).join(
      "_",
    );
    return this.place(folder, name, file);
  }

  /** The expression for a figure. Attributes that are not given stay as they last were, if such an image exists. */
  face(character: string, tag: string, given: string[]): string | undefined {
    const images = this.images.get(foldName(tag)) ?? new Map<string, string | undefined>();
    const wanted = given.filter((word) => /^[^-@]/.test(word)).map(foldName);
    const kept = (this.shown.get(tag) ?? []).filter((word) => !given.includes(`-${word}`));
    const fitting = [...images.keys()]
      .map((key) => key.split(" ").filter(Boolean))
      .filter((all) => wanted.every((word) => all.includes(word)))
      .filter((all) => all.every((word) => wanted.includes(word) || kept.includes(word)));
    const attributes = fitting.toSorted((a, b) => b.length - a.length)[0] ?? wanted;
    this.shown.set(tag, attributes);
    const file = images.get(attributes.join(" "));
    const expression = attributes.join(" ") || (file && "plain");
    if (file && expression && !this.placed.has(`${character}/${expression}`)) {
      this.placed.add(`${character}/${expression}`);
      this.sprites.push({ character, expression, file });
    }
    return expression;
  }

  /** The name for a sound that a script gives as a file's path or as a name of the `audio` namespace. */
  sound(folder: string, source: string): string | undefined {
    const written = this.pathIn(source) ?? this.pathIn(`audio.${source}`);
    if (written === undefined) {
      const name = source.replace(/^audio\./, "");
      return /^[\p{L}\p{N}_]+$/u.test(name)
        ? this.place(folder, name, this.sounds.get(foldName(name)))
        : undefined;
    }
    // A path may start with playback settings, as in "<loop 6.3>theme.ogg".
    const path = written.replace(/^<[^>]*>/, "");
    return this.place(
      folder,
      stemOf(path),
      this.files.get(foldName(path)) ?? this.sounds.get(foldName(stemOf(path))),
    );
  }

  private pathIn(source: string): string | undefined {
    const defined = this.store.survey.assignments.get(source)?.[0]?.source;
    return stringOf(ifConvertible(() => this.store.term(defined ?? source)));
  }

  private place(folder: string, written: string, file: string | undefined): string {
    const stem = tidyName(written)
      .replace(/^_|_$/g, "")
      .replace(/^none$/, "none_1");
    if (!file) return stem;
    const pathOf = (name: string): string => `assets/${folder}/${name}${file.slice(file.lastIndexOf("."))}`;
    let name = stem;
    for (let number = 2; (this.assets.get(pathOf(name)) ?? file) !== file; number++)
      name = `${stem}_${number}`;
    this.assets.set(pathOf(name), file);
    return name;
  }

  private addImage(name: string, file: string | undefined): void {
    const [tag = "", ...attributes] = foldName(name).trim().split(/\s+/);
    if (!this.images.has(tag)) this.images.set(tag, new Map());
    this.images.get(tag)!.set(attributes.join(" "), file);
  }

  /** Of an image that is scaled, animated or put together, the first file stands for the whole. */
  private define(line: Line): void {
    const [name = "", source = ""] = restOf(line).split(/=([^]*)/);
    const code = [source, ...line.block.map(({ text }) => text)].join(" ");
    const path = /["']([^"']+\.\w{3,4})["']/.exec(code)?.[1];
    if (path) this.addImage(name, this.files.get(foldName(path)));
    if (path && this.pathIn(source) === path) this.definitions.add(line);
  }
}
