import { wordArgument } from "#game";
import type { Direction } from "#game";
import { Mixer, withScores } from "#player/sound";
import { assetFileUrl, getSnapshot } from "#ui";
import { scoreFileOf } from "../../rom/music.ts";

const mixer = new Mixer(withScores({ url: assetFileUrl, version: () => "" }, () => getSnapshot().program));

/** The MSX2 plays .psg files alone, even where the web has a recording. */
function fileOf(key: string | null | undefined): string | undefined {
  return key ? scoreFileOf(getSnapshot().program, key) : undefined;
}

export function playMusic(key: string | null): void {
  mixer.loop("music", fileOf(key));
}

/** The chip has one voice for sounds, so only the last is heard. */
export function playSounds(cues: readonly Direction[]): void {
  const cue = cues.findLast(({ name }) => name === "sound");
  if (!cue) return;
  mixer.stop("sound");
  mixer.play("sound", fileOf(wordArgument(cue, "asset")));
}

export function mute(muted: boolean): void {
  mixer.mute(muted);
}
