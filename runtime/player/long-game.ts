import { keepChanges, keepEnding, profileValues, variableNamed, type Moment, type Origin } from "#game";
import { changesOutside, type Expr, type Reward, type Value } from "#schemas";
import type { Run, Values } from "#vm";
import type { Player } from "./player.ts";

/** What outlives a playthrough, for the story and for the scripts that extend the player. */
export class LongGame {
  readonly #player: Player;
  readonly #finished = new WeakSet<Origin>();

  constructor(player: Player) {
    this.#player = player;
  }

  /** What a feature's build made for this game, if the project uses it. */
  feature<Data>(id: string): Data | undefined {
    return this.#player.story.program.features?.find((feature) => feature.id === id)?.data as
      | Data
      | undefined;
  }

  /** A variable in the present game, or on the title screen as a new game would have it. */
  get(variable: string): Value | undefined {
    return this.run().get(variable);
  }

  evaluate(expr: Expr): Value | undefined {
    return this.run().evaluate(expr);
  }

  /** Changes profile variables that a feature declares or a reward names. Proofs rest on all others being left alone. */
  set(values: Record<string, Value>): void {
    const { story, profile, game } = this.#player;
    const run = this.run();
    const changed: Record<string, Value> = {};
    for (const [name, value] of Object.entries(values)) {
      const variable = variableNamed(story.program, name);
      if (!variable || !changesOutside(story.program, variable)) continue;
      run.set(name, value);
      if (run.get(name) !== game?.moment.run.get(name)) changed[name] = run.get(name)!;
    }
    keepChanges(story, profile, this.run(), run);
    this.#player.refresh(changed);
  }

  grant(reward: Reward): void {
    const run = this.run();
    for (const { variable, value } of reward) run.set(variable, run.evaluate(value) ?? run.get(variable)!);
    this.set(Object.fromEntries(reward.map(({ variable }) => [variable, run.get(variable)!])));
  }

  /** What `store` has kept under a key. Its shape and its version are the caller's to check. */
  read(key: string): unknown {
    return this.#player.profile.read(key);
  }

  /** Keeps plain JSON in the profile. Of two tabs, the later to store a key wins. */
  store(key: string, data: unknown): void {
    this.#player.profile.store(key, data);
    this.#player.touchProfile();
  }

  /** Stores what the story changed on its way to the present moment. */
  follow(before: Run): void {
    const { story, profile, game } = this.#player;
    if (!game) return;
    const { run, prompt } = game.moment;
    keepChanges(story, profile, before, run);
    if (prompt.type !== "ending") return;
    keepEnding(story, profile, run, !this.#finished.has(game.origin));
    this.#finished.add(game.origin);
  }

  /** The profile's values that a moment does not have, as after a load. */
  missingFrom({ run }: Moment): Record<string, Value> {
    return Object.fromEntries(this.#lasting().filter(([name, value]) => run.get(name) !== value));
  }

  /** A copy of the present game with the profile's values, to read several things from. */
  run(): Run {
    const { story, game } = this.#player;
    const run = game?.moment.run.copy() ?? story.start({ canSave: false });
    for (const [name, value] of this.#lasting()) run.set(name, value);
    return run;
  }

  /** A game in the preview goes by its own route alone, whatever was played there before. */
  #lasting(): Values {
    const { story, profile, game, options } = this.#player;
    return game && options.onPick ? [] : profileValues(story, profile);
  }
}
