import { Keeping, carriedValues, profileValues, replaceProgress, storeValue, variableNamed } from "#game";
import type { GameOptions } from "#game";
import type { LongGame, Player } from "#player";
import { changesOutside, type Expr, type ProfileData, type Reward, type Value } from "#schemas";
import type { Run } from "#vm";

export class PlayersLongGame implements LongGame {
  readonly #player: Player;
  readonly #keeping: Keeping;
  /** The profile's entries become another object when another tab's changes are taken in. */
  #followed: object;

  constructor(player: Player) {
    this.#player = player;
    this.#keeping = new Keeping(player.profile, player.options.onPick !== undefined);
    this.#followed = player.profile.entries;
    // Only the tab that is being played catches up, because a change to its game is also an autosave.
    for (const type of ["focus", "pointerdown", "keydown"])
      addEventListener(type, () => this.#catchUp(), true);
  }

  feature<Data>(id: string): Data | undefined {
    const { features } = this.#player.story.program;
    return features?.find((feature) => feature.id === id)?.data as Data | undefined;
  }

  get(variable: string): Value | undefined {
    return this.run().get(variable);
  }

  evaluate(expr: Expr): Value | undefined {
    return this.run().evaluate(expr);
  }

  run(): Run {
    const { story, profile, game } = this.#player;
    return game?.moment.run.copy() ?? story.start({ values: profileValues(story, profile), canSave: false });
  }

  set(values: Record<string, Value>): void {
    const { story, profile, game } = this.#player;
    const run = this.run();
    const changed: Record<string, Value> = {};
    for (const [name, wanted] of Object.entries(values)) {
      const variable = variableNamed(story.program, name);
      if (!variable || !changesOutside(story.program, variable)) continue;
      const before = run.get(name);
      run.set(name, wanted);
      const value = run.get(name)!;
      if (value === before) continue;
      changed[name] = value;
      if (variable.keep === "profile") storeValue(profile, name, value);
    }
    if (Object.keys(changed).length > 0) {
      game?.act({ type: "set", values: changed });
      profile.flush();
    }
    this.#refresh();
  }

  grant(reward: Reward): void {
    const run = this.run();
    for (const { variable, value } of reward) run.set(variable, run.evaluate(value) ?? run.get(variable)!);
    this.set(Object.fromEntries(reward.map(({ variable }) => [variable, run.get(variable)!])));
  }

  read(key: string): unknown {
    return this.#player.profile.read(key);
  }

  store(key: string, data: unknown): void {
    this.#player.profile.store(key, data);
    this.#player.touchProfile();
  }

  replace(file: ProfileData): void {
    // A game that went on would go back into, and earn rewards from, progress that is no longer there.
    this.#player.showTitle();
    replaceProgress(this.#player.profile, file);
    this.#player.profile.flush();
    this.#refresh();
  }

  get offersPlus(): boolean {
    return carriedValues(this.#player.story, this.#player.profile) !== undefined;
  }

  opening(isPlus: boolean): GameOptions {
    return this.#keeping.opening(this.#player.story, isPlus);
  }

  follow(): void {
    const { game, profile } = this.#player;
    if (game) this.#keeping.follow(game);
    this.#followed = profile.entries;
  }

  #catchUp(): void {
    const { profile } = this.#player;
    profile.catchUp();
    if (profile.entries !== this.#followed) this.#refresh();
  }

  #refresh(): void {
    this.follow();
    this.#player.store.setState({ moment: this.#player.game?.moment });
    this.#player.touchProfile();
  }
}
