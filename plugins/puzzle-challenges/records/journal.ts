import { openDB } from "idb";
import type { IDBPDatabase } from "idb";
import { checksumOf } from "#game";
import type { Player } from "#player";
import { remember } from "#poetry/puzzles";
import type { Journal, JournalPoem } from "../format.ts";
import { changeRecord, isTooNew, readRecord } from "./records.ts";

const FORMAT = 1;
const STORE = "poems";

function keyOf({ at, title, lines }: JournalPoem): string {
  return `${at} ${checksumOf([title, ...lines].join("\n"))}`;
}

/** Oldest first. Of two copies of a poem, the later in the list wins. */
function merged(poems: readonly JournalPoem[]): JournalPoem[] {
  return [...new Map(poems.map((poem) => [keyOf(poem), poem])).values()].sort((a, b) => a.at - b.at);
}

/**
 * A player's poems. They would crowd the saves out of localStorage, so they are kept in IndexedDB. Each waits in
 * the profile until the database has it, and stays there in the preview and in a browser that has no database.
 */
export class PoemJournal {
  status: "opening" | "open" | "too-new" = "opening";
  poems: JournalPoem[] = [];
  readonly #player: Player;
  #database: IDBPDatabase | undefined;

  constructor(player: Player) {
    this.#player = player;
    player.profile.annexes.set("journal", {
      export: () => (isTooNew(player, "journal") ? player.profile.read("journal") : this.#asRecord()),
      import: (data) => void this.#import(data as Journal),
    });
    addEventListener("focus", () => void this.#catchUp());
    void this.#open();
  }

  /** Keeps a poem that has just been written. */
  add(poem: Omit<JournalPoem, "at">): void {
    const times = new Set(this.poems.map(({ at }) => at));
    let at = Date.now();
    while (times.has(at)) at++;
    this.put({ ...poem, at });
  }

  /** Keeps a poem, in place of any earlier copy of it. */
  put(poem: JournalPoem): void {
    if (this.status === "too-new") return;
    this.#show([...this.poems, poem]);
    this.#hold([poem]);
    void this.#file([poem]);
  }

  #asRecord(): Journal {
    return { format: FORMAT, poems: this.poems };
  }

  #show(poems: readonly JournalPoem[]): void {
    this.poems = merged(poems);
    this.#player.touchProfile();
  }

  #waiting(): JournalPoem[] {
    return readRecord(this.#player, "journal").poems;
  }

  #hold(poems: readonly JournalPoem[]): void {
    changeRecord(this.#player, "journal", (record) => ({ poems: merged([...record.poems, ...poems]) }));
  }

  /** Writes poems to the database, and then lets the profile forget them. False if it cannot. */
  async #file(poems: readonly JournalPoem[]): Promise<boolean> {
    if (!this.#database) return false;
    try {
      const { store, done } = this.#database.transaction(STORE, "readwrite", { durability: "strict" });
      await Promise.all([...poems.map((poem) => store.put(poem, keyOf(poem))), done]);
    } catch {
      return false;
    }
    const filed = new Set(poems.map((poem) => JSON.stringify(poem)));
    changeRecord(this.#player, "journal", (record) => ({
      poems: record.poems.filter((poem) => !filed.has(JSON.stringify(poem))),
    }));
    return true;
  }

  async #open(): Promise<void> {
    const { options, shelf } = this.#player;
    let stored: JournalPoem[] = [];
    let isNewer = isTooNew(this.#player, "journal");
    try {
      if (!options.onPick && !isNewer)
        this.#database = await openDB(`scenewright/${JSON.stringify(shelf.id)}/journal`, FORMAT, {
          upgrade: (database) => void database.createObjectStore(STORE),
          // A newer game in another tab cannot start until this one lets go.
          blocking: () => this.#database?.close(),
        });
      stored = (await this.#database?.getAll(STORE)) ?? [];
    } catch (error) {
      isNewer = error instanceof DOMException && error.name === "VersionError";
    }
    this.status = isNewer ? "too-new" : "open";
    const waiting = this.#waiting();
    this.#show([...stored, ...waiting]);
    if (waiting.length > 0) await this.#file(waiting);
  }

  /** Takes in what another tab has written. */
  async #catchUp(): Promise<void> {
    try {
      if (!this.#database || (await this.#database.count(STORE)) <= this.poems.length) return;
      this.#show([...(await this.#database.getAll(STORE)), ...this.poems]);
    } catch {
      // Those poems are safe where they are, and show after a reload.
    }
  }

  /** A file's poems join the player's own, and replace none. */
  async #import({ format, poems }: Journal): Promise<void> {
    if (format > FORMAT) return this.#player.notify({ key: "saveTooNew" });
    if (this.status === "too-new") return;
    const own = new Set(this.poems.map(keyOf));
    const fresh = poems.filter((poem) => !own.has(keyOf(poem)) || poem.isFavourite);
    this.#show([...this.poems, ...fresh]);
    if (!(await this.#file(fresh))) this.#hold(fresh);
  }
}

/** The first call opens it. */
export const journalOf = remember((player: Player) => new PoemJournal(player));
