import type { Message, Moment, PlayerStrings } from "#game";
import type { Preferences, Program } from "#schemas";

export type Pace = "manual" | "auto" | "skip";

export interface PlayerState {
  program: Program;
  strings: PlayerStrings;
  preferences: Preferences;
  /** Without one, the title screen shows. */
  moment?: Moment;
  /** The line is still appearing. */
  typing: boolean;
  pace: Pace;
  /** The text box and the controls are out of the way. */
  hidden: boolean;
  /** The id of the open screen. */
  menu?: string;
  notice?: Message;
  /** Rises when a feature changes the profile. */
  profileVersion: number;
}

export function defaultPreferences(program: Program): Preferences {
  return {
    textSpeed: program.player.text_speed ?? 50,
    textSize: 1,
    autoPace: 1,
    skipUnread: false,
    reducedMotion: matchMedia("(prefers-reduced-motion: reduce)").matches,
    highContrast: matchMedia("(prefers-contrast: more)").matches,
    music: 0.7,
    ambience: 0.7,
    sound: 0.8,
    voice: 1,
    language: program.language,
    pack: "",
    personas: {},
  };
}
