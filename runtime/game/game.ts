import type { Playthrough, PuzzleDraft } from "#schemas";
import type { Story, Values } from "#vm";
import { settle, withDraft, type Input, type Moment } from "./moment.ts";
import { momentAfter } from "./moves.ts";
import type { Personas } from "./personas.ts";
import { EMPTY_STAGE } from "./stage.ts";

/** How many lines and choices the player can go back. */
const ROLLBACK_LIMIT = 200;

export interface GameOptions {
  seed?: number;
  /** A node to begin at, in place of the story's start. */
  node?: string;
  personas?: Personas;
  /** What the profile and an earlier playthrough hand to this one. */
  values?: Values;
  playthrough?: Playthrough;
}

/** How a game began, so that it can begin the same way in another version of the story. */
export interface Origin {
  begin(story: Story): Moment | undefined;
  /** A game that was loaded has none. */
  options?: GameOptions;
}

/** A playthrough: the present moment, and those that it can go back to. */
export class Game {
  readonly origin: Origin;
  #moment: Moment;
  readonly #past: Moment[] = [];
  #personas: Personas = {};

  constructor(origin: Origin, moment: Moment) {
    this.origin = origin;
    this.#moment = moment;
  }

  static start(story: Story, options: GameOptions = {}): Game {
    const begin = (version: Story): Moment => {
      const run = version.start({
        seed: options.seed,
        node: options.node,
        playthrough: options.playthrough,
        values: [...(options.values ?? []), ...Object.entries(options.personas ?? {})],
      });
      return settle(
        { story: version, run, stage: EMPTY_STAGE, turn: 0, backlog: undefined, trail: undefined },
        run.next(),
      );
    };
    return new Game({ begin, options }, begin(story));
  }

  get moment(): Moment {
    return this.#moment;
  }

  get canRollBack(): boolean {
    return this.#past.length > 0;
  }

  /** False, with nothing changed, if the input means nothing at this moment. */
  act(input: Input): boolean {
    const next = momentAfter(this.#moment, input);
    if (!next) return false;
    if (input.type !== "set" && this.#moment.prompt.type !== "wait") this.#past.push(this.#moment);
    if (this.#past.length > ROLLBACK_LIMIT) this.#past.shift();
    this.#moment = next;
    return true;
  }

  /** Records work on the pending puzzle. It is not a move, so there is no going back to an earlier draft. */
  keepDraft(draft: PuzzleDraft | undefined): void {
    this.#moment = withDraft(this.#moment, draft);
  }

  /** The earlier moment of a turn, if the game can still go back to it. */
  momentAt(turn: number): Moment | undefined {
    return this.#past.find((moment) => moment.turn === turn);
  }

  rollBack(to: Moment | undefined = this.#past.at(-1)): boolean {
    const index = to ? this.#past.indexOf(to) : -1;
    if (index < 0) return false;
    this.#moment = this.#past.splice(index)[0]!;
    // Going back to a puzzle is for changing the answer.
    const { draft } = this.#moment;
    this.keepDraft(draft && { ...draft, isFinished: false });
    this.recast({});
    return true;
  }

  /** Changes how characters appear. It is a setting and not a move, so going back does not undo it. */
  recast(personas: Personas): void {
    this.#personas = { ...this.#personas, ...personas };
    const { run } = this.#moment;
    const differing = Object.entries(this.#personas).filter(
      ([name, value]) => (run.get(name) ?? value) !== value,
    );
    if (differing.length > 0) this.act({ type: "set", values: Object.fromEntries(differing) });
  }
}
