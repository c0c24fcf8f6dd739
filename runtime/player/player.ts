import {
  Game,
  Rehearsal,
  openOwnShelf,
  wordArgument,
  type Input,
  type Message,
  type Moment,
  type Personas,
  type Profile,
  type Shelf,
  type TextStorage,
} from "#game";
import type { Preferences, Program, PuzzleDraft } from "#schemas";
import { localise, playerStringsIn } from "#schemas";
import { RuledStory, type Story, type StoryPlace } from "#vm";
import { createStore, type StoreApi } from "zustand/vanilla";
import type { AssetSource } from "./asset-source.ts";
import { extraScreens, judgePuzzle, longGamePart } from "./extensions.ts";
import { languagesOf, preferredLanguage, translationFor } from "./languages.ts";
import type { LongGame } from "./long-game.ts";
import { Presenter, type Arrival } from "./presenter.ts";
import { withScores } from "./score-source.ts";
import { defaultPreferences, type Pace, type PlayerState } from "./state.ts";

export interface PlayerOptions {
  program: Program;
  assets: AssetSource;
  storage: TextStorage;
  /** Set in the editor's preview, where a click on a line shows its place and the game never takes the focus. */
  onPick?: (place: StoryPlace) => void;
}

export function storyOf(program: Program): Story {
  return new RuledStory(program, longGamePart?.rulesFor(program) ?? {});
}

/** One running player: its state, and everything that a person can do with it. */
export class Player {
  readonly store: StoreApi<PlayerState>;
  readonly options: PlayerOptions;
  readonly shelf: Shelf;
  readonly profile: Profile;
  readonly presenter: Presenter;
  story: Story;
  game: Game | undefined;
  #longGame: LongGame | undefined;

  constructor(options: PlayerOptions) {
    this.options = options;
    const { shelf, profile } = openOwnShelf(options.storage, options.program, location.pathname);
    this.shelf = shelf;
    this.profile = profile;
    const language = preferredLanguage(languagesOf(options.program), this.profile.preferences.language);
    const program = localise(options.program, translationFor(options.program, language));
    this.story = storyOf(program);
    this.presenter = new Presenter(withScores(options.assets, () => this.story.program));
    this.store = createStore<PlayerState>(() => ({
      program,
      strings: playerStringsIn(program, longGamePart?.strings),
      preferences: this.#preferences(program),
      typing: false,
      pace: "manual",
      hidden: false,
      profileVersion: 0,
      notice: this.profile.replacesUnreadable ? { key: "profileUnreadable" } : undefined,
    }));
    this.presenter.mixer.setVolumes(this.state.preferences);
  }

  get state(): PlayerState {
    return this.store.getState();
  }

  /** For a feature's script, which always comes with the long game's. */
  get longGame(): LongGame {
    return (this.#longGame ??= longGamePart!.create(this));
  }

  showTitle(): void {
    this.#enter(undefined, "loaded");
  }

  /** New Game+ also starts with what the last finished game carried. */
  newGame(isPlus = false): void {
    const seed = Math.floor(Math.random() * 0x7fffffff) + 1;
    const carried = longGamePart && this.longGame.opening(isPlus);
    const { personas } = this.state.preferences;
    this.#enter(Game.start(this.story, { seed, personas, ...carried }), "played");
  }

  /** Goes on with a game as it stands. The player's choice of presentations holds in every game. */
  resume(game: Game, arrival: Arrival = "loaded"): void {
    const chosen = Object.entries(this.state.preferences.personas).filter(([name]) =>
      name.endsWith(".presentation"),
    );
    if (chosen.length > 0) game.recast(Object.fromEntries(chosen));
    this.#enter(game, arrival);
  }

  /** Takes another version of the story in mid-scene, with the game that has been carried over to it. */
  swap(story: Story, game: Game | undefined): void {
    this.story = story;
    this.game = game;
    const { program } = story;
    this.store.setState({
      program,
      strings: playerStringsIn(program, longGamePart?.strings),
      preferences: this.#preferences(program),
    });
    this.#show("placed");
  }

  /** Plays the game so far again in another language, so that its history is in that language too. */
  speak(language: string): void {
    const { program } = this.options;
    const story = storyOf(localise(program, translationFor(program, language)));
    this.profile.prefer({ language });
    this.swap(story, this.game && new Rehearsal(judgePuzzle).follow(this.game, story));
  }

  /** What a click does: it brings back the interface, stops skipping, finishes the line or goes on. */
  proceed(): void {
    const { hidden, pace, typing } = this.state;
    if (hidden) this.store.setState({ hidden: false });
    else if (pace === "skip") this.setPace("manual");
    else if (typing) this.finishLine();
    else this.act({ type: "next" });
  }

  finishLine(): void {
    this.store.setState({ typing: false });
  }

  act(input: Input): void {
    if (!this.game) return;
    const left = this.game.moment.prompt;
    if (!this.game.act(input)) return;
    if (input.type === "set") return this.#show("placed");
    if (left.type === "line") this.profile.add("lines", left.id);
    if (this.state.pace === "skip" && !this.#maySkip(this.game.moment)) this.setPace("manual");
    this.#show(this.state.pace === "skip" ? "skipped" : "played");
  }

  /** Keeps the work on a puzzle with the game, so that every kind of save holds it. */
  keepDraft(draft: PuzzleDraft): void {
    this.game?.keepDraft(draft);
    this.store.setState({ moment: this.game?.moment });
  }

  /** Back by one line or choice, or to a moment from the history. */
  rollBack(to?: Moment): void {
    if (this.game?.rollBack(to)) this.#enter(this.game, "placed");
  }

  touchProfile(): void {
    this.store.setState({ profileVersion: this.state.profileVersion + 1 });
  }

  setPace(pace: Pace): void {
    const { moment } = this.state;
    if (pace === "skip" && moment && !this.#maySkip(moment)) {
      if (moment.prompt.type === "line") this.notify({ key: "skipStopped" });
      return;
    }
    this.store.setState(pace === "skip" ? { pace, typing: false } : { pace });
  }

  togglePace(pace: Pace): void {
    this.setPace(this.state.pace === pace ? "manual" : pace);
  }

  toggleHidden(): void {
    this.store.setState({ hidden: !this.state.hidden });
  }

  openMenu(menu: string | undefined): void {
    const pace = this.state.pace === "skip" ? "manual" : this.state.pace;
    this.store.setState({ menu, pace, hidden: false });
  }

  notify(notice: Message | undefined): void {
    this.store.setState({ notice });
  }

  prefer(changes: Partial<Preferences>): void {
    this.profile.prefer(changes);
    this.store.setState({ preferences: this.#preferences(this.state.program) });
    this.presenter.mixer.setVolumes(this.state.preferences);
    if ("pack" in changes || "reducedMotion" in changes) this.#show("placed");
  }

  recast(personas: Personas): void {
    this.prefer({ personas: { ...this.state.preferences.personas, ...personas } });
    this.game?.recast(personas);
    this.#show("placed");
  }

  #preferences(program: Program): Preferences {
    return { ...defaultPreferences(program), ...this.profile.preferences };
  }

  #maySkip({ prompt }: Moment): boolean {
    if (prompt.type !== "line") return prompt.type === "wait";
    return this.state.preferences.skipUnread || this.profile.has("lines", prompt.id);
  }

  #enter(game: Game | undefined, arrival: Arrival): void {
    this.game = game;
    this.store.setState({ menu: undefined, pace: "manual", hidden: false });
    this.#show(arrival);
  }

  #show(arrival: Arrival): void {
    if (this.game) this.profile.discover(this.game.moment);
    if (longGamePart) this.longGame.follow();
    const moment = this.game?.moment;
    const typing =
      arrival === "played" && moment?.prompt.type === "line" && this.state.preferences.textSpeed > 0;
    this.store.setState({ moment, typing });
    this.presenter.present(this.state, arrival);
    const cue = moment?.cues.findLast(({ name }) => name === "screen");
    const screen = cue && extraScreens.find(({ id }) => id === wordArgument(cue, "screen"));
    if (screen && (arrival === "played" || arrival === "skipped")) this.openMenu(screen.id);
  }
}
