import { foldName } from "#schemas";
import type { Preferences, ProfileData, Value } from "#schemas";
import { seal, unseal, type Opened } from "./envelope.ts";
import type { Moment } from "./moment.ts";
import type { Shelf } from "./shelf.ts";

const KIND = "scenewright-profile";
const PROFILE_FORMAT = 1;

export type Collection = keyof ProfileData["seen"];
const COLLECTIONS: Collection[] = ["lines", "endings", "assets"];

export function openProfile(text: string): Opened<ProfileData> {
  return unseal(KIND, PROFILE_FORMAT, text);
}

/** Named entries, of which those changed here win over what another tab has stored. */
class Ledger<Entry> {
  readonly entries = new Map<string, Entry>();
  readonly unsaved = new Set<string>();

  set(name: string, entry: Entry): void {
    this.entries.set(name, entry);
    this.unsaved.add(name);
  }

  absorb(stored: [string, Entry][]): void {
    for (const [name, entry] of stored) if (!this.unsaved.has(name)) this.entries.set(name, entry);
  }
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
  #preferences: Partial<Preferences> = {};
  #unsavedPreferences: Partial<Preferences> = {};
  readonly #variables = new Ledger<Value>();
  readonly #features = new Ledger<unknown>();
  #changed = false;
  #stored: string | undefined;

  constructor(shelf: Shelf) {
    this.#shelf = shelf;
    const names = shelf.series("profile");
    this.#name = names.find((name) => this.#absorb(shelf.read(name))) ?? names.at(-1)!;
    this.replacesUnreadable = this.#stored === undefined && names.length > 1;
  }

  get preferences(): Partial<Preferences> {
    return { ...this.#preferences, ...this.#unsavedPreferences };
  }

  prefer(changes: Partial<Preferences>): void {
    Object.assign(this.#unsavedPreferences, changes);
    this.#changed = true;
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

  /** By folded name. */
  get variables(): [string, Value][] {
    return [...this.#variables.entries];
  }

  setVariable(name: string, value: Value): void {
    this.#variables.set(foldName(name), value);
    this.#changed = true;
  }

  read(key: string): unknown {
    return this.#features.entries.get(key);
  }

  store(key: string, data: unknown): void {
    this.#features.set(key, data);
    this.#changed = true;
  }

  /** The whole profile as the text of a file. */
  export(game: string): string {
    const annexed = [...this.annexes].map(([key, annex]) => [key, annex.export()]);
    return this.#seal(game, Object.fromEntries(annexed));
  }

  #seal(game?: string, annexed?: ProfileData["features"]): string {
    const data: ProfileData = {
      game,
      preferences: this.preferences,
      seen: { lines: this.list("lines"), endings: this.list("endings"), assets: this.list("assets") },
      variables: this.variables,
      features: { ...Object.fromEntries(this.#features.entries), ...annexed },
    };
    return seal(KIND, PROFILE_FORMAT, data);
  }

  /** Takes over an exported profile's variables and records. What only this one has is kept. */
  import({ seen, variables = [], features = {} }: ProfileData): void {
    for (const collection of COLLECTIONS) for (const id of seen[collection]) this.add(collection, id);
    for (const [name, value] of variables) this.setVariable(name, value);
    for (const [key, data] of Object.entries(features)) {
      const annex = this.annexes.get(key);
      if (annex) annex.import(data);
      else this.store(key, data);
    }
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

    const text = this.#seal();
    if (!this.#shelf.write(this.#name, text)) return false;
    this.#stored = text;
    this.#preferences = this.preferences;
    this.#variables.unsaved.clear();
    this.#features.unsaved.clear();
    this.#unsavedPreferences = {};
    this.#changed = false;
    return true;
  }

  #absorb(text: string | undefined): boolean {
    const opened = openProfile(text ?? "");
    if ("problem" in opened) return false;
    this.#stored = text;
    this.#preferences = opened.data.preferences;
    this.#variables.absorb(opened.data.variables ?? []);
    this.#features.absorb(Object.entries(opened.data.features ?? {}));
    for (const collection of COLLECTIONS) {
      for (const id of opened.data.seen[collection]) this.#seen[collection].add(id);
    }
    return true;
  }
}
