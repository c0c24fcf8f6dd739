import type { Preferences, ProfileData } from "#schemas";
import { seal, unseal, type Opened } from "./envelope.ts";
import type { Moment } from "./moment.ts";
import { fields, listOf, optional, recordOf, text } from "./shape.ts";
import type { Shelf } from "./shelf.ts";

export const PROFILE_KIND = "scenewright-profile";
const PROFILE_FORMAT = 1;

export type Collection = keyof ProfileData["seen"];
export const COLLECTIONS: Collection[] = ["lines", "endings", "assets"];

/** The parts of a profile that can be changed, and not only added to. */
type Entries = Omit<ProfileData, "game" | "seen">;

const isProfile = fields({
  seen: fields({ lines: listOf(text), endings: listOf(text), assets: listOf(text) }),
  preferences: fields({ personas: optional(recordOf(text)) }),
});

export function openProfile(file: string): Opened<ProfileData> {
  const opened = unseal<ProfileData>(PROFILE_KIND, PROFILE_FORMAT, file);
  return "data" in opened && !isProfile(opened.data) ? { problem: "damaged" } : opened;
}

/** A record that is too large for the shelf. Its feature keeps it elsewhere, and it travels in the profile's file. */
export interface Annex {
  export(): unknown;
  import(data: unknown): void;
}

/** What outlives a playthrough: settings, read marks, the galleries, kept variables and what features store. */
export class Profile {
  /** A stored profile could not be read. It stays as it is, and this one is kept beside it. */
  readonly replacesUnreadable: boolean;
  /** By the key that each has in the file. */
  readonly annexes = new Map<string, Annex>();
  readonly #shelf: Shelf;
  readonly #name: string;
  readonly #seen = { lines: new Set<string>(), endings: new Set<string>(), assets: new Set<string>() };
  #entries: Entries = { preferences: {} };
  /** Changes that are not stored yet. They are made again on whatever another tab stores meanwhile. */
  readonly #unsaved = new Map<string, (entries: Entries) => void>();
  #changed = false;
  #stored: string | undefined;

  constructor(shelf: Shelf) {
    this.#shelf = shelf;
    const names = shelf.series("profile");
    this.#name = names.find((name) => this.#absorb(shelf.read(name))) ?? names.at(-1)!;
    this.replacesUnreadable = this.#stored === undefined && names.length > 1;
  }

  get entries(): Readonly<Entries> {
    return this.#entries;
  }

  /** Sets one entry. A later change with the same key takes the place of this one. */
  amend(key: string, change: (entries: Entries) => void): void {
    change(this.#entries);
    this.#unsaved.delete(key);
    this.#unsaved.set(key, change);
    this.#changed = true;
  }

  get preferences(): Partial<Preferences> {
    return this.#entries.preferences;
  }

  prefer(changes: Partial<Preferences>): void {
    for (const [key, value] of Object.entries(changes))
      this.amend(`preference ${key}`, ({ preferences }) => Object.assign(preferences, { [key]: value }));
  }

  has(collection: Collection, id: string): boolean {
    return this.#seen[collection].has(id);
  }

  add(collection: Collection, id: string): void {
    this.#changed ||= !this.has(collection, id);
    this.#seen[collection].add(id);
  }

  list(collection: Collection): string[] {
    return [...this.#seen[collection]];
  }

  read(key: string): unknown {
    return this.#entries.features?.[key];
  }

  store(key: string, data: unknown): void {
    this.amend(`feature ${key}`, (entries) => (entries.features = { ...entries.features, [key]: data }));
  }

  /** The whole profile as the text of a file. */
  export(game?: string, features = this.#entries.features): string {
    const seen = { lines: this.list("lines"), endings: this.list("endings"), assets: this.list("assets") };
    return seal(PROFILE_KIND, PROFILE_FORMAT, {
      ...this.#entries,
      game,
      seen,
      features,
    } satisfies ProfileData);
  }

  /** Adds what a moment shows to the galleries. */
  discover({ stage, prompt }: Moment): void {
    for (const key of [stage.picture, stage.music]) {
      if (key) this.add("assets", key);
    }
    if (prompt.type === "ending") this.add("endings", prompt.id);
  }

  /** Takes in whatever another tab has stored. False if that cannot be read. */
  catchUp(): boolean {
    const stored = this.#shelf.read(this.#name);
    return stored === undefined || stored === this.#stored || this.#absorb(stored);
  }

  /** Stores what changed, together with whatever another tab has stored since. False if it could not. */
  flush(): boolean {
    if (!this.#changed) return true;
    if (!this.catchUp()) return false;

    const sealed = this.export();
    if (!this.#shelf.write(this.#name, sealed)) return false;
    this.#stored = sealed;
    this.#unsaved.clear();
    this.#changed = false;
    return true;
  }

  #absorb(stored: string | undefined): boolean {
    const opened = openProfile(stored ?? "");
    if ("problem" in opened) return false;
    this.#stored = stored;
    const { seen, ...entries } = opened.data;
    this.#entries = entries;
    for (const change of this.#unsaved.values()) change(entries);
    for (const collection of COLLECTIONS) {
      for (const id of seen[collection]) this.#seen[collection].add(id);
    }
    return true;
  }
}
