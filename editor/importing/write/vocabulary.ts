import type { CastEntry, CastFile, VariableEntry } from "#schemas";
import { variable } from "../build.ts";
import type { DeclaredVariable, ImportedStory, ValueType, VariableUse } from "../model.ts";
import { Names, tidyName } from "./names.ts";
import { Types, convertValue } from "./types.ts";

/** The folded names that a project already has, when a story is added to it. */
export interface TakenNames {
  chapters: string[];
  scenes: string[];
  /** Of variables, stats and characters. */
  values: string[];
}

export interface Declared {
  variables: Record<string, VariableEntry>;
  stats: Record<string, VariableEntry>;
  cast: CastFile;
}

const COLOR = /^#([\da-f]{3}|[\da-f]{6})$/i;
const LARGEST_WHOLE = 2 ** 31 - 1;

/** A story may start from infinity, or from no number at all. */
function storable(number: number): number {
  return Math.max(-Number.MAX_SAFE_INTEGER, Math.min(number || 0, Number.MAX_SAFE_INTEGER));
}

function entryOf(
  type: ValueType,
  { start: given = false, about, oneOf, isKept }: DeclaredVariable = {},
): VariableEntry {
  const start = convertValue(typeof given === "number" ? storable(given) : given, type);
  const isHuge = typeof start === "number" && Math.abs(start) > LARGEST_WHOLE;
  const details = {
    ...((type === "decimal" || isHuge) && { decimal: true }),
    ...(isHuge && { min: -Number.MAX_SAFE_INTEGER, max: Number.MAX_SAFE_INTEGER }),
    ...(typeof start === "string" && oneOf?.includes(start) && { one_of: [...oneOf] }),
    ...(isKept && { keep: "profile" as const }),
    ...(about && { about }),
  };
  return Object.keys(details).length > 0 ? { start, ...details } : start;
}

/** The project's names for all that the story uses, and the declarations that they need. */
export class Vocabulary {
  readonly types: Types;
  readonly scenes: Names;
  readonly chapters: Names;
  private readonly variables: Names;
  private readonly stats: Names;
  private readonly characters: Names;
  private readonly faces = new Map<string, Set<string>>();
  private readonly story: ImportedStory;

  constructor(story: ImportedStory, taken?: TakenNames) {
    this.story = story;
    this.types = new Types(story);
    this.scenes = new Names("scene", new Set(taken?.scenes));
    this.chapters = new Names("chapter", new Set(taken?.chapters));
    const values = Names.forValues(taken?.values ?? []);
    this.variables = new Names("value", values);
    this.stats = new Names("stat", values);
    this.characters = new Names("speaker", values);
    for (const { name } of story.scenes) this.scenes.of(name);
    for (const name of story.cast?.keys() ?? []) this.characters.of(name);
    for (const name of story.variables?.keys() ?? []) this.variables.of(name);
  }

  variable({ name, character }: VariableUse): string {
    if (character === undefined) return this.variables.of(name);
    return `${this.characters.of(character)}.${this.stats.of(name)}`;
  }

  /** As in "mara (warm)". */
  character(name: string, expression?: string): string {
    const id = this.characters.of(name);
    if (!expression) return id;
    const face = tidyName(expression);
    this.faces.set(name, (this.faces.get(name) ?? new Set<string>()).add(face));
    return `${id} (${face})`;
  }

  sprites(): [string, string][] {
    return (this.story.sprites ?? []).map(({ character, expression, file }) => [
      `assets/cast/${this.characters.of(character)}/${tidyName(expression)}${file.slice(file.lastIndexOf("."))}`,
      file,
    ]);
  }

  /** Complete once every script has been written. */
  declared(): Declared {
    const list = <Entry>(names: Names, entry: (source: string) => Entry): Record<string, Entry> =>
      Object.fromEntries(names.entries().map(([source, name]) => [name, entry(source)]));
    return {
      variables: list(this.variables, (name) =>
        entryOf(this.types.of(variable(name)), this.story.variables?.get(name)),
      ),
      stats: list(this.stats, (name) => entryOf(this.types.of({ ...variable(name), character: "" }))),
      cast: list(this.characters, (name) => this.castEntry(name)),
    };
  }

  private castEntry(source: string): CastEntry {
    const {
      name = source,
      name_from: holder,
      color,
      expressions = [],
      ...others
    } = this.story.cast?.get(source) ?? {};
    const faces = new Set([...expressions.map(tidyName), ...(this.faces.get(source) ?? [])]);
    return {
      name,
      ...(holder && { name_from: this.variables.of(holder) }),
      ...(color && COLOR.test(color) && { color }),
      ...(faces.size > 0 && { expressions: [...faces] }),
      ...others,
    };
  }
}
