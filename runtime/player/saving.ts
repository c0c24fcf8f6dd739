import { SaveSlots, isOver, loadGame, saveGame, type AutomaticSlot, type Moment } from "#game";
import type { Player } from "./player.ts";

const AUTOSAVE_DELAY = 1000;

/** The player's saves: slots, the autosave and files. Each outcome is told in a notice. */
export class Saving {
  readonly slots: SaveSlots;
  readonly #player: Player;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #unsaved: Moment | undefined;
  #warned = false;

  constructor(player: Player) {
    this.#player = player;
    this.slots = new SaveSlots(player.shelf, (text) => "game" in loadGame(player.story, text));
    player.store.subscribe((state, before) => {
      if (before.moment && !state.moment) this.flush();
      else if (state.moment !== before.moment || state.preferences !== before.preferences) this.#schedule();
    });
    addEventListener("pagehide", () => this.flush());
    document.addEventListener("visibilitychange", () => this.flush());
  }

  /** The present moment as the text of a save. */
  capture(): string | undefined {
    const { moment } = this.#player.state;
    return moment && saveGame(moment, Date.now());
  }

  save(name: string): void {
    this.flush();
    const text = this.capture();
    if (text) this.#report(this.slots.write(name, text));
  }

  quickSave(): void {
    this.flush();
    const text = this.capture();
    if (text) this.#report(this.slots.writeAutomatic("quick", text));
  }

  load(text: string): void {
    const loaded = loadGame(this.#player.story, text);
    if ("refusal" in loaded) return this.#player.notify(loaded.refusal);
    this.#player.resume(loaded.game);
    this.#player.notify({ key: loaded.exact ? "loaded" : "resumedEarlier" });
  }

  loadNewest(kind?: AutomaticSlot): void {
    const text = this.slots.newest(kind)?.text;
    if (text === undefined) this.#player.notify({ key: "noQuickSave" });
    else this.load(text);
  }

  #schedule(): void {
    const { moment } = this.#player.state;
    // A finished game keeps the autosave from its last line.
    if (moment && !isOver(moment)) this.#unsaved = moment;
    this.#timer ??= setTimeout(() => this.flush(), AUTOSAVE_DELAY);
  }

  flush(): void {
    clearTimeout(this.#timer);
    const unsaved = this.#unsaved;
    this.#timer = undefined;
    this.#unsaved = undefined;
    const saved = !unsaved || this.slots.writeAutomatic("auto", saveGame(unsaved, Date.now()));
    if ((this.#player.profile.flush() && saved) || this.#warned) return;
    this.#warned = true;
    this.#player.notify({ key: "storageFailed" });
  }

  #report(saved: boolean): void {
    this.#player.notify({ key: saved ? "saved" : "storageFailed" });
  }
}
