import {
  ArtCatalogue,
  EMPTY_STAGE,
  lookOf,
  momentsAhead,
  personasOf,
  sceneOf,
  speakerOf,
  wordArgument,
  type Moment,
  type Scene,
} from "#game";
import { foldName, settingKey } from "#schemas";
import type { Program, StageState } from "#schemas";
import type { AssetSource } from "./asset-source.ts";
import { asShown } from "./extensions.ts";
import { Mixer } from "./mixer.ts";
import { StageView } from "./stage/stage-view.ts";
import type { PlayerState } from "./state.ts";

/** How a moment came to be shown. Only one that was played performs its effects and sounds. */
export type Arrival = "played" | "skipped" | "loaded" | "placed";

function titleStage({ player }: Program): StageState {
  return {
    ...EMPTY_STAGE,
    background: settingKey("backgrounds", player.title_background),
    music: settingKey("music", player.title_music),
  };
}

export function sceneFor({ program, preferences }: PlayerState, moment: Moment | undefined): Scene {
  const look = lookOf(moment ? personasOf(moment) : preferences.personas, preferences.pack);
  return sceneOf(
    program,
    moment ? asShown(moment).stage : titleStage(program),
    look,
    moment && speakerOf(moment),
  );
}

function pathOf({ program, preferences }: PlayerState, key: string | null | undefined): string | undefined {
  return key ? ArtCatalogue.of(program).path(key, preferences.pack) : undefined;
}

function cueKeys(moment: Moment, name: string): (string | undefined)[] {
  return moment.cues.filter((cue) => cue.name === name).map((cue) => wordArgument(cue, "asset"));
}

/** From `@voice`, else the recording that is named after the line's id. */
function voiceKey(moment: Moment): string | undefined {
  const { prompt } = moment;
  return (
    cueKeys(moment, "voice").at(-1) ?? (prompt.type === "line" ? foldName(`voice/${prompt.id}`) : undefined)
  );
}

/** Tells the page of the project's and plugins' directives, which alone have a text. */
function announce({ cues }: Moment): void {
  for (const { name, args } of cues) {
    if ("text" in args)
      dispatchEvent(new CustomEvent("scenewright:directive", { detail: { name, text: args.text, args } }));
  }
}

/** Makes the stage and the speakers follow the game. */
export class Presenter {
  readonly stage: StageView;
  readonly mixer: Mixer;
  #unprepared: PlayerState | undefined;

  constructor(source: AssetSource) {
    this.stage = new StageView(source);
    this.mixer = new Mixer(source);
  }

  present(state: PlayerState, arrival: Arrival): void {
    const { moment, preferences } = state;
    const played = arrival === "played" ? moment : undefined;
    void this.stage.show({
      scene: sceneFor(state, moment),
      cues: played?.cues ?? [],
      instant: arrival === "skipped" || arrival === "placed",
      reducedMotion: preferences.reducedMotion,
    });

    if (moment && (arrival === "played" || arrival === "skipped")) announce(moment);
    this.playLoops(state);
    this.mixer.stop("voice");
    if (played) {
      for (const key of cueKeys(played, "sound")) this.mixer.play("sound", pathOf(state, key));
      this.mixer.play("voice", pathOf(state, voiceKey(played)));
    }

    // Not put off again by each new line, or skipping would never release anything.
    if (!this.#unprepared) setTimeout(() => this.#prepare(), 250);
    this.#unprepared = state;
  }

  /** `music` stands in for the scene's own, as in the gallery. */
  playLoops(state: PlayerState, music?: string): void {
    const stage = state.moment?.stage ?? titleStage(state.program);
    this.mixer.loop("music", pathOf(state, music ?? stage.music));
    this.mixer.loop("ambience", pathOf(state, stage.ambience));
  }

  #prepare(): void {
    const state = this.#unprepared!;
    this.#unprepared = undefined;
    const ahead = state.moment ? momentsAhead(state.moment) : [];
    this.stage.prepare([state.moment, ...ahead].map((moment) => sceneFor(state, moment)));
    const keys = ahead.flatMap((next) => [
      next.stage.music,
      next.stage.ambience,
      voiceKey(next),
      ...cueKeys(next, "sound"),
    ]);
    const paths = new Set(keys.map((key) => pathOf(state, key)).filter((path) => path !== undefined));
    // A browser lends only so many audio elements at once.
    this.mixer.prepare([...paths].slice(0, 4));
  }
}
