import { PLAYTHROUGHS, hasNewGamePlus } from "#schemas";
import type { Playthrough } from "#schemas";
import { valuesAfter, type Story } from "#vm";
import { checksumOf } from "../envelope.ts";
import type { Game, GameOptions } from "../game.ts";
import type { Moment } from "../moment.ts";
import type { Profile } from "../profile.ts";
import { Account, type Entry } from "./account.ts";
import { carriedValues, keptVariables, profileValues, storeValue } from "./kept-values.ts";
import { hasChanges, takeChanges, type Change } from "./rules.ts";

/** A save from the command line has no id, so it goes by its own state. */
function playthroughOf({ run }: Moment): Playthrough {
  const { playthrough, random, values } = run.machine.memory;
  return playthrough ?? { id: checksumOf(JSON.stringify([random, values])), passes: {}, counted: {} };
}

/** Keeps the profile's variables and the game that is being played in step. */
export class Keeping {
  readonly #profile: Profile;
  readonly #isRehearsal: boolean;
  #last: { game: Game; turn: number } | undefined;
  /** What going back can undo, oldest first, with the turn that each change led to. */
  #undoable: { turn: number; entry: Entry }[] = [];

  /** A rehearsal is played again after every edit, so it goes by its own route, and the profile only mirrors it. */
  constructor(profile: Profile, isRehearsal = false) {
    this.#profile = profile;
    this.#isRehearsal = isRehearsal;
  }

  /** How a new game begins. New Game+ also starts with what the last finished game carried. */
  opening(story: Story, isPlus: boolean): GameOptions {
    const profile = this.#profile;
    profile.catchUp();
    const values = [...profileValues(story, profile), ...((isPlus && carriedValues(story, profile)) || [])];
    const id = Math.random().toString(36).slice(2);
    return this.#isRehearsal ? { values } : { values, playthrough: { id, passes: {}, counted: {} } };
  }

  /** Call it after every start, load, move and step back, and when the profile has changed. */
  follow(game: Game): void {
    if (!hasNewGamePlus(game.moment.story.program)) return;
    if (this.#isRehearsal) return this.#mirror(game.moment);
    const { moment } = game;
    const playthrough = playthroughOf(moment);
    this.#profile.catchUp();
    const account = new Account(moment.story, this.#profile, playthrough.id);
    const changes = takeChanges(moment.run);
    const last = this.#last;
    this.#last = { game, turn: moment.turn };

    if (last?.game === game) {
      while ((this.#undoable.at(-1)?.turn ?? -1) > moment.turn) account.undo(this.#undoable.pop()!.entry);
      if (moment.turn > last.turn || changes.length > 0) this.#advance(moment, account, changes);
    } else if (last?.game.origin === game.origin) {
      // The same game has been played again in another language, and all that it did is counted.
      if (moment.turn !== last.turn) this.#undoable = [];
    } else {
      this.#undoable = [];
      if (game.origin.options) this.#advance(moment, account, changes);
      else account.restore(playthrough);
    }
    account.close();
    this.#update(game, { ...playthrough, counted: account.countedAhead(playthrough) });
    // New values can leave a choice with no option, and play then runs on.
    if (hasChanges(game.moment.run)) this.follow(game);
  }

  #advance(moment: Moment, account: Account, changes: Change[]): void {
    for (const change of changes) {
      if ("rewarded" in change) account.store(change.variable, change.rewarded);
      else this.#undoable.push({ turn: moment.turn, entry: account.enter(change) });
    }
    if (moment.prompt.type !== "ending") return;
    this.#undoable = [];
    const finished = new Map(profileValues(moment.story, this.#profile)).get(PLAYTHROUGHS);
    if (account.finish()) storeValue(this.#profile, PLAYTHROUGHS, Number(finished) + 1);
    this.#carry(moment);
    this.#profile.flush();
  }

  #carry({ story, run }: Moment): void {
    const values = new Map(valuesAfter(run));
    for (const { name } of keptVariables(story, "new_game_plus"))
      storeValue(this.#profile, name, values.get(name)!);
  }

  #mirror(moment: Moment): void {
    const { story, run, prompt } = moment;
    const ended = new Map(prompt.type === "ending" ? valuesAfter(run) : []);
    for (const [name, stored] of profileValues(story, this.#profile)) {
      const value = ended.get(name) ?? run.get(name)!;
      if (value !== stored) storeValue(this.#profile, name, value);
    }
    if (prompt.type === "ending") this.#carry(moment);
  }

  /** Gives the game the profile's values, and tells it which lines have been counted. */
  #update(game: Game, playthrough: Playthrough): void {
    const { story, run } = game.moment;
    const values = profileValues(story, this.#profile).filter(([name, value]) => run.get(name) !== value);
    const isKnown = JSON.stringify(playthrough) === JSON.stringify(run.machine.memory.playthrough);
    if (values.length > 0 || !isKnown)
      game.act({ type: "set", values: Object.fromEntries(values), playthrough });
  }
}
