import { foldName } from "#schemas";
import type { KeptChange, Playthrough, PlaythroughRecord, Value } from "#schemas";
import { fitValue, type Story } from "#vm";
import type { Profile } from "../profile.ts";
import { profileValues, storeValue, writesOf } from "./kept-values.ts";

/** How many undone changes a playthrough keeps for its saves. */
const UNDONE_LIMIT = 1000;

/** A change that is in the profile. `writes` tells whether anything has set its variable since. */
export interface Entry extends KeptChange {
  writes: number;
}

/** One playthrough's dealings with the profile. It is opened for one step, and then closed. */
export class Account {
  readonly #story: Story;
  readonly #profile: Profile;
  readonly #id: string;
  readonly #values: Map<string, Value>;
  readonly #record: PlaythroughRecord;
  #isChanged = false;

  constructor(story: Story, profile: Profile, id: string) {
    this.#story = story;
    this.#profile = profile;
    this.#id = id;
    this.#values = new Map(profileValues(story, profile).map(([name, value]) => [foldName(name), value]));
    const stored = profile.entries.playthroughs?.[id];
    this.#record = { undone: [], isFinished: false, ...stored, passes: { ...stored?.passes } };
  }

  enter(change: KeptChange): Entry {
    const { line, pass, variable, from, to, builds } = change;
    const record = this.#record;
    if (builds) record.passes[line] = Math.max(pass, record.passes[line] ?? 0);
    record.undone = record.undone.filter((undone) => undone.line !== line || undone.pass !== pass);
    this.store(variable, isSum(change) ? this.#moved(variable, from, to) : to);
    return { ...change, writes: writesOf(this.#profile, variable) };
  }

  /** An amount is taken off again. Any other change stays if a reward or another tab has set the variable since. */
  undo({ writes, ...change }: Entry): void {
    const { line, pass, variable, from, to, builds } = change;
    const record = this.#record;
    const isLast = writesOf(this.#profile, variable) === writes;
    if (builds && record.passes[line] !== pass) return;
    if (!isLast && !isSum(change)) return;
    this.store(
      variable,
      isSum(change) ? this.#moved(variable, to, from) : from,
      isLast ? writes - 1 : undefined,
    );
    if (builds) record.passes[line] = pass - 1;
    record.undone = [change, ...record.undone].slice(0, UNDONE_LIMIT);
  }

  /** Makes again what a save had done before the player went back. */
  restore({ passes }: Playthrough): void {
    for (const change of this.#record.undone) {
      const isUntouched = isSum(change) || this.#values.get(change.variable) === change.from;
      if (change.pass <= (passes[change.line] ?? 0) && isUntouched) this.enter(change);
    }
  }

  /** False if this playthrough has reached an ending before. */
  finish(): boolean {
    if (this.#record.isFinished) return false;
    this.#record.isFinished = true;
    this.#isChanged = true;
    return true;
  }

  /** The passes that are counted already, and that play has yet to make from here. */
  countedAhead({ passes }: Playthrough): Playthrough["counted"] {
    const ahead = Object.entries(this.#record.passes).map(([line, pass]): [string, number] => [
      line,
      pass - (passes[line] ?? 0),
    ]);
    return Object.fromEntries(ahead.filter(([, count]) => count > 0));
  }

  /** Stores what changed at once, so that another tab's next move builds on it. */
  close(): void {
    if (!this.#isChanged) return;
    this.#profile.amend(`playthrough ${this.#id}`, (entries) => {
      entries.playthroughs = { ...entries.playthroughs, [this.#id]: this.#record };
    });
    this.#profile.flush();
  }

  /** The profile's value, changed by as much as lies between `from` and `to`. */
  #moved(variable: string, from: Value, to: Value): Value {
    const now = this.#values.get(variable);
    if (now === from) return to;
    const { program, linked } = this.#story;
    const declared = program.variables[linked.variableSlot(variable)];
    return declared ? fitValue(declared, Number(now) + Number(to) - Number(from)) : to;
  }

  store(variable: string, value: Value, writes?: number): void {
    this.#values.set(variable, value);
    storeValue(this.#profile, variable, value, writes);
    this.#isChanged = true;
  }
}

function isSum({ builds, to }: KeptChange): boolean {
  return builds && typeof to === "number";
}
