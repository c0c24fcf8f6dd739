import type { Preferences, ProfileData } from "#schemas";
import { seal, unseal } from "./envelope.ts";
import type { Moment } from "./moment.ts";
import type { Shelf } from "./shelf.ts";

const KIND = "scenewright-profile";
export const PROFILE_FORMAT = 1;

export type Collection = keyof ProfileData["seen"];
const COLLECTIONS: Collection[] = ["lines", "endings", "assets"];

/** What outlives a playthrough: settings, read marks and the galleries. */
export class Profile {
  /** A stored profile could not be read. It stays as it is, and this one is kept beside it. */
  readonly replacesUnreadable: boolean;
  readonly #shelf: Shelf;
  readonly #name: string;
  readonly #seen = { lines: new Set<string>(), endings: new Set<string>(), assets: new Set<string>() };
  #preferences: Partial<Preferences> = {};
  #unsavedPreferences: Partial<Preferences> = {};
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

  /** Adds what a moment shows to the galleries. */
  discover({ stage, prompt }: Moment): void {
    for (const key of [stage.picture, stage.music]) {
      if (key) this.add("assets", key);
    }
    if (prompt.type === "ending") this.add("endings", prompt.id);
  }

  /** Stores what changed, together with whatever another tab has stored since. False if it could not. */
  flush(): boolean {
    if (!this.#changed) return true;
    const stored = this.#shelf.read(this.#name);
    if (stored !== undefined && stored !== this.#stored && !this.#absorb(stored)) return false;

    const { lines, endings, assets } = this.#seen;
    const data: ProfileData = {
      preferences: this.preferences,
      seen: { lines: [...lines], endings: [...endings], assets: [...assets] },
    };
    const text = seal(KIND, PROFILE_FORMAT, data);
    if (!this.#shelf.write(this.#name, text)) return false;
    this.#stored = text;
    this.#preferences = data.preferences;
    this.#unsavedPreferences = {};
    this.#changed = false;
    return true;
  }

  #absorb(text: string | undefined): boolean {
    const opened = unseal<ProfileData>(KIND, PROFILE_FORMAT, text ?? "");
    if ("problem" in opened) return false;
    this.#stored = text;
    this.#preferences = opened.data.preferences;
    for (const collection of COLLECTIONS) {
      for (const id of opened.data.seen[collection]) this.#seen[collection].add(id);
    }
    return true;
  }
}
