import { SaveSlots, isOver, loadGame, saveGame, type AutomaticSlot, type Moment, type Origin } from "#game";
import type { Player } from "./player.ts";

const AUTOSAVE_DELAY = 1000;

/** The player's saves: slots, the autosave and files. Each outcome is told in a notice. */
export class Saving {
  readonly slots: SaveSlots;
  readonly #player: Player;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #unsaved: { moment: Moment; origin: Origin } | undefined;
  /** The playthrough that the stored autosave belongs to. */
  #autosaved: Origin | undefined;
  #warned = false;

  constructor(player: Player) {
    this.#player = player;
    this.slots = new SaveSlots(player.shelf, (text) => "game" in loadGame(player.story, text));
    player.store.subscribe((state, before) => {
      const parts = ["moment", "preferences", "profileVersion"] as const;
      if (parts.some((part) => state[part] !== before[part])) this.#schedule();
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
    this.flush();
    if (text === this.slots.newest("auto")?.text) this.#autosaved = loaded.game.origin;
    this.#player.resume(loaded.game);
    this.#player.notify({ key: loaded.exact ? "loaded" : "resumedEarlier" });
  }

  loadNewest(kind?: AutomaticSlot): void {
    const text = this.slots.newest(kind)?.text;
    if (text === undefined) this.#player.notify({ key: "noQuickSave" });
    else this.load(text);
  }

  #schedule(): void {
    const { game } = this.#player;
    if (this.#unsaved && this.#unsaved.origin !== game?.origin) this.flush();
    // A finished game keeps the autosave from its last line.
    if (game && !isOver(game.moment)) this.#unsaved = { moment: game.moment, origin: game.origin };
    this.#timer ??= setTimeout(() => this.flush(), AUTOSAVE_DELAY);
  }

  flush(): void {
    clearTimeout(this.#timer);
    const unsaved = this.#unsaved;
    this.#timer = undefined;
    this.#unsaved = undefined;
    const saved = !unsaved || this.#autosave(unsaved.moment, unsaved.origin);
    if ((this.#player.profile.flush() && saved) || this.#warned) return;
    this.#warned = true;
    this.#player.notify({ key: "storageFailed" });
  }

  /** A new game or a load by mistake must not cost the progress in the autosave. */
  #autosave(moment: Moment, origin: Origin): boolean {
    const earlier = origin === this.#autosaved ? undefined : this.slots.newest("auto");
    if (earlier?.save && earlier.text) this.slots.writeAutomatic("earlier", earlier.text);
    this.#autosaved = origin;
    return this.slots.writeAutomatic("auto", saveGame(moment, Date.now()));
  }

  #report(saved: boolean): void {
    this.#player.notify({ key: saved ? "saved" : "storageFailed" });
  }
}
