import type { Player } from "#player";

export type Voice = "piano" | "strings" | "bell" | "synth" | "thud";

const VOICES: Record<Voice, { wave: OscillatorType; attack: number; gain: number }> = {
  piano: { wave: "triangle", attack: 0.005, gain: 0.22 },
  strings: { wave: "triangle", attack: 0.12, gain: 0.18 },
  bell: { wave: "sine", attack: 0.002, gain: 0.22 },
  synth: { wave: "square", attack: 0.01, gain: 0.04 },
  thud: { wave: "sine", attack: 0.002, gain: 0.6 },
};
const SILENCE = 0.0001;

export interface Note {
  /** A MIDI number. */
  pitch: number;
  voice?: Voice;
  /** In seconds, as `delay` is. */
  length?: number;
  delay?: number;
  /** From 0 to 1. */
  level?: number;
  /** Semitones to slide by. */
  slide?: number;
}

function hertz(pitch: number): number {
  return 440 * 2 ** ((pitch - 69) / 12);
}

/** Makes the puzzles' sounds, so that a game needs no files for them. It follows the player's volume for sounds. */
export class Synth {
  readonly #player: Player;

  constructor(player: Player) {
    this.#player = player;
  }

  note({
    pitch,
    voice = "piano",
    length = 0.4,
    delay = 0,
    level = 1,
    slide = voice === "thud" ? -14 : 0,
  }: Note): void {
    const { wave, attack, gain } = VOICES[voice];
    const envelope = this.#envelope(gain * level, delay, attack, length);
    if (!envelope) return;
    const start = envelope.context.currentTime + delay;
    const oscillator = new OscillatorNode(envelope.context, { type: wave });
    oscillator.frequency
      .setValueAtTime(hertz(pitch), start)
      .exponentialRampToValueAtTime(hertz(pitch + slide), start + length);
    oscillator.connect(envelope);
    oscillator.start(start);
    oscillator.stop(start + attack + length);
  }

  /** Noise around a frequency: a brush, a page or a typewriter's key. */
  rustle(frequency: number, length: number, delay = 0): void {
    const envelope = this.#envelope(0.16, delay, length / 3, length);
    if (!envelope) return;
    const { context } = envelope;
    const buffer = context.createBuffer(1, Math.ceil(context.sampleRate * length * 1.5), context.sampleRate);
    buffer.copyToChannel(
      Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
      0,
    );
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(new BiquadFilterNode(context, { type: "bandpass", frequency })).connect(envelope);
    source.start(context.currentTime + delay);
  }

  #envelope(gain: number, delay: number, attack: number, length: number): GainNode | undefined {
    const { output } = this.#player.presenter.mixer;
    const peak = gain * this.#player.state.preferences.sound;
    if (!output || peak <= SILENCE) return undefined;
    const start = output.context.currentTime + delay;
    const envelope = new GainNode(output.context, { gain: 0 });
    envelope.gain
      .setValueAtTime(SILENCE, start)
      .exponentialRampToValueAtTime(peak, start + attack)
      .exponentialRampToValueAtTime(SILENCE, start + attack + length);
    envelope.connect(output);
    return envelope;
  }
}
