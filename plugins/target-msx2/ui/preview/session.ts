import { createStore } from "zustand";
import { Rehearsal, isOver } from "#game";
import type { Game, Input } from "#game";
import { settingKey } from "#schemas";
import type { PreviewStart, ToPreview } from "#schemas";
import { onPreviewProgram, previewProgram, reportPosition, toast, usePreview } from "#ui";
import { Story } from "#vm";
import { screenOf, titleScreen } from "../../screen/screen.ts";
import type { View } from "../../screen/screen.ts";
import { createProfileReader } from "../../profile.ts";
import { getFiles } from "../project.ts";
import { reactionTo } from "./controls.ts";
import type { Showing } from "./controls.ts";
import { mute, playMusic, playSounds } from "./speaker.ts";

/** A playthrough as the cartridge shows it. It takes up where the last preview stood, and follows each edit. */
export class Session {
  readonly #rehearsal = new Rehearsal();
  readonly #readProfile = createProfileReader();
  #story = new Story(previewProgram());
  /** There is none on the title screen. */
  #game: Game | undefined = this.#start(usePreview.getState().start);
  #waiting: ReturnType<typeof setTimeout> | undefined;
  readonly store = createStore<Showing>(() => this.#showing({}));

  /** Joins the editor's preview controls. Returns a function that leaves them. */
  connect(): () => void {
    const send = (message: ToPreview): void => this.#receive(message);
    const followSound = (): void => mute(usePreview.getState().sound !== "on");
    usePreview.setState({ send });
    followSound();
    this.#follow();
    const stops = [onPreviewProgram(() => this.#follow()), usePreview.subscribe(followSound)];
    return () => {
      for (const stop of stops) stop();
      clearTimeout(this.#waiting);
      playMusic(null);
      if (usePreview.getState().send === send) usePreview.setState({ send: undefined, position: undefined });
    };
  }

  look(view: View): void {
    this.store.setState(this.#showing(view), true);
  }

  /** Says whether the key meant anything. */
  press(key: string): boolean {
    const reaction = reactionTo(key, this.store.getState());
    if (!reaction) return false;
    if ("view" in reaction) this.look(reaction.view);
    else this.#act(reaction.input);
    return true;
  }

  /** A route brings its own seed. Any other game rolls the dice that the ROM will. */
  #start(start: PreviewStart): Game {
    const { settings } = this.#readProfile(getFiles(), this.#story.program);
    return this.#rehearsal.start(this.#story, { ...start, seed: start.seed ?? settings.seed });
  }

  #act(input: Input): void {
    if (this.#game && isOver(this.#game.moment)) this.#game = undefined;
    else if (this.#game) this.#game.act(input);
    else if (input.type === "choose" && input.index > 0)
      return toast("The preview has no saves. The ROM has three.");
    else this.#game = this.#start({});
    this.#arrive();
    playSounds(this.#game?.moment.cues ?? []);
  }

  #receive(message: ToPreview): void {
    if (message.type === "play") this.#game = this.#start(message.start);
    if (message.type === "title") this.#game = undefined;
    if (message.type === "set")
      this.#game?.act({ type: "set", values: { [message.variable]: message.value } });
    if (message.type === "back") {
      // A wait would run out and undo the step.
      while (this.#game?.rollBack() && this.#game.moment.prompt.type === "wait");
    }
    this.#arrive();
  }

  #follow(): void {
    const program = previewProgram();
    const { view, screen } = this.store.getState();
    if (program !== this.#story.program) {
      this.#story = new Story(program);
      this.#game &&= this.#rehearsal.follow(this.#game, this.#story);
    }
    const hasSameMenu = this.#showing({}).screen.menu?.items.length === screen.menu?.items.length;
    this.#arrive(hasSameMenu ? view : {});
  }

  #arrive(view: View = {}): void {
    const moment = this.#game?.moment;
    this.look(view);
    reportPosition(this.#game && this.#rehearsal.positionOf(this.#game));
    playMusic(moment ? moment.stage.music : settingKey("music", this.#story.program.player.title_music));
    clearTimeout(this.#waiting);
    if (moment?.prompt.type === "wait")
      this.#waiting = setTimeout(() => this.#act({ type: "next" }), moment.prompt.milliseconds);
  }

  #showing(view: View): Showing {
    const moment = this.#game?.moment;
    const profile = this.#readProfile(getFiles(), this.#story.program);
    const screen = moment
      ? screenOf(moment, profile, view)
      : titleScreen(this.#story.program, profile, view.cursor);
    return { moment, screen, view, profile };
  }
}
