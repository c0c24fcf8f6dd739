import { SCORE_TICKS, TONE_CLOCK } from "#schemas";
import type { Note, Score } from "#schemas";

const RATE = 24_000;
const SAMPLES_A_TICK = RATE / SCORE_TICKS;
const HEADER_BYTES = 44;
/** Three voices at full volume stay well short of clipping, and sit beside recorded music. */
const LOUDEST = 5000;

/** Each step of the chip's volume is 3 dB. */
function amplitude({ volume, decay }: Note, tick: number): number {
  const level = volume - (decay > 0 ? Math.floor(tick / decay) : 0);
  return level > 0 ? LOUDEST * Math.SQRT2 ** (level - 15) : 0;
}

/** The area under a square wave up to a phase. Its slope over a sample is the wave without harsh aliasing. */
function area(phase: number): number {
  return 0.5 - Math.abs((phase % 1) - 0.5);
}

function addVoice(samples: Int16Array, notes: readonly Note[]): void {
  let at = 0;
  let phase = 0;
  let noise = 1;
  for (const note of notes) {
    const step = TONE_CLOCK / Math.max(1, note.period) / RATE;
    for (let tick = 0; tick < note.ticks; tick++, at += SAMPLES_A_TICK) {
      const level = amplitude(note, tick);
      for (let index = at; level > 0 && index < at + SAMPLES_A_TICK; index++) {
        const tone = (area(phase + step) - area(phase)) / step;
        for (phase += step; phase >= 1; phase--) noise = (noise >> 1) | (((noise ^ (noise >> 3)) & 1) << 16);
        samples[index]! += level * (note.kind === "tone" ? tone : 2 * (noise & 1) - 1);
      }
    }
  }
}

/** A score as a WAV file, with the square waves and the noise of the MSX's sound chip. */
export function synthesize({ voices }: Score): Uint8Array<ArrayBuffer> {
  const ticks = voices[0]?.reduce((sum, note) => sum + note.ticks, 0) ?? 1;
  const dataBytes = ticks * SAMPLES_A_TICK * 2;
  const file = new Uint8Array(HEADER_BYTES + dataBytes);
  file.set(new TextEncoder().encode("RIFF....WAVEfmt ....................data"));
  const header = new DataView(file.buffer);
  const fields = {
    4: file.length - 8,
    16: 16,
    20: 0x1_0001,
    24: RATE,
    28: RATE * 2,
    32: 0x10_0002,
    40: dataBytes,
  };
  // The fields at 20 and 32 are pairs: PCM in one channel, and two bytes of 16 bits a sample.
  for (const [offset, value] of Object.entries(fields)) header.setUint32(Number(offset), value, true);
  for (const voice of voices) addVoice(new Int16Array(file.buffer, HEADER_BYTES), voice);
  return file;
}
