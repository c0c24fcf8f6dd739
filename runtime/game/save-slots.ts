import type { SaveData } from "#schemas";
import { openSave, type Refusal } from "./save-file.ts";
import type { Shelf } from "./shelf.ts";

export const NUMBERED_SLOTS = ["1", "2", "3", "4", "5", "6", "7", "8", "9"];

/** These are written without asking. "earlier" is the autosave of the playthrough before this one. */
const AUTOMATIC_SLOTS = ["auto", "earlier", "quick"] as const;
export type AutomaticSlot = (typeof AUTOMATIC_SLOTS)[number];

export interface Slot {
  name: string;
  /** The stored text, which is also the exported file. An empty slot has none. */
  text?: string;
  save?: SaveData;
  refusal?: Refusal;
}

/** A game's saves. Nothing is written over a save that cannot be loaded, unless the player deletes it. */
export class SaveSlots {
  readonly #shelf: Shelf;
  readonly #canLoad: (text: string) => boolean;
  readonly #written = new Map<string, string>();

  constructor(shelf: Shelf, canLoad: (text: string) => boolean) {
    this.#shelf = shelf;
    this.#canLoad = canLoad;
  }

  read(name: string): Slot {
    const text = this.#shelf.read(`save/${name}`);
    return text === undefined ? { name } : { name, text, ...openSave(text) };
  }

  /** The automatic slots come first, each with any later ones that had to be put beside it. */
  list(): Slot[] {
    const automatic = AUTOMATIC_SLOTS.flatMap((kind) => {
      const used = this.#variants(kind).filter((slot) => slot.text !== undefined);
      return used.length > 0 ? used : [{ name: kind }];
    });
    return [...automatic, ...NUMBERED_SLOTS.map((name) => this.read(name))];
  }

  /** The newest save, of one kind or of any. Without a readable one, it is one that will be refused. */
  newest(kind?: AutomaticSlot): Slot | undefined {
    const slots = (kind ? this.#variants(kind) : this.list()).filter((slot) => slot.text !== undefined);
    return slots.toSorted((a, b) => (b.save?.savedAt ?? 0) - (a.save?.savedAt ?? 0))[0];
  }

  write(name: string, text: string): boolean {
    this.#written.set(name, text);
    return this.#shelf.write(`save/${name}`, text);
  }

  writeAutomatic(kind: AutomaticSlot, text: string): boolean {
    const name = variantNames(kind).find((candidate) => {
      const stored = this.#shelf.read(`save/${candidate}`);
      return stored === undefined || stored === this.#written.get(candidate) || this.#canLoad(stored);
    });
    return name !== undefined && this.write(name, text);
  }

  remove(name: string): void {
    this.#shelf.remove(`save/${name}`);
  }

  #variants(kind: AutomaticSlot): Slot[] {
    return variantNames(kind).map((name) => this.read(name));
  }
}

function variantNames(kind: AutomaticSlot): string[] {
  return [kind, ...NUMBERED_SLOTS.slice(1).map((number) => `${kind}-${number}`)];
}
