import { assetKey } from "#compiler";
import type { Note, Program } from "#schemas";
import { EVENT } from "../code/format.ts";

/** The .psg file for an asset key, even if the web plays a recording of the same name. */
export function scoreFileOf({ assets, scores = {} }: Program, key: string): string | undefined {
  const path = assets[key];
  return path && Object.keys(scores).find((file) => assetKey(file) === assetKey(path));
}

export function packVoice(notes: readonly Note[]): number[] {
  const bytes: number[] = [];
  let sounding: Note | undefined;
  for (const note of notes) {
    const { kind, period, volume, decay } = note;
    if (kind !== "rest") {
      if (volume !== sounding?.volume || decay !== sounding.decay) bytes.push(EVENT.volume | volume, decay);
      sounding = note;
    }
    bytes.push(
      EVENT[kind] | (period >> 8),
      ...(kind === "rest" ? [] : [period & 255]),
      Math.min(note.ticks, 255),
    );
    for (let left = note.ticks - 255; left > 0; left -= 255) bytes.push(EVENT.hold, Math.min(left, 255));
  }
  return [...bytes, EVENT.end];
}
