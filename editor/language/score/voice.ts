import { SCORE_TICKS, TONE_CLOCK } from "#schemas";
import type { Note } from "#schemas";
import { failLimit, failSyntax } from "../problem.ts";
import type { Word } from "../tree.ts";

const SEMITONES: Record<string, number> = { c: 0, d: 2, e: 4, f: 5, g: 7, a: 9, b: 11 };
const SETTINGS = {
  o: { name: "An octave", min: 1, max: 8 },
  l: { name: "A length", min: 1, max: 64 },
  v: { name: "A volume", min: 0, max: 15 },
  s: { name: "A decay", min: 0, max: 255 },
  n: { name: "A noise pitch", min: 1, max: 31 },
};
type Setting = keyof typeof SETTINGS;

const LONGEST_MINUTES = 5;

function within(token: Word, setting: Setting, digits: string): number {
  const { name, min, max } = SETTINGS[setting];
  const value = Number(digits);
  if (digits === "" || value < min || value > max)
    failSyntax(`${name} is a number from ${min} to ${max}.`, token);
  return value;
}

/** Turns one voice's tokens into notes. */
export class Voice {
  readonly notes: Note[] = [];
  /** How long the notes so far last. */
  ticks = 0;
  readonly #state: Record<Setting, number> = { o: 4, l: 4, v: 12, s: 0, n: 16 };
  readonly #tempo: number;
  /** In whole notes. Ticks are rounded from the running total, so that voices never drift apart. */
  #time = 0;

  constructor(tempo: number) {
    this.#tempo = tempo;
  }

  play(token: Word): void {
    const [, letter = "", accidental, digits = "", dots = ""] = /^(.)([+#-]?)(\d*)(\.*)$/u.exec(
      token.text.toLowerCase(),
    )!;
    if (letter === ">" || letter === "<") this.#state.o += letter === ">" ? 1 : -1;
    else if (letter in SETTINGS) this.#state[letter as Setting] = within(token, letter as Setting, digits);
    else if (/[a-grx^]/.test(letter))
      this.#sound(token, letter, accidental, this.#advance(token, digits, dots.length));
    else failSyntax(`"${token.text}" is not a note from a to g, nor one of r x ^ o < > l v s n [ ].`, token);
  }

  #advance(token: Word, digits: string, dots: number): number {
    this.#time += (2 - 0.5 ** dots) / (digits === "" ? this.#state.l : within(token, "l", digits));
    const before = this.ticks;
    // The small addition keeps triplets from rounding the other way than a voice in plain notes does.
    this.ticks = Math.round((this.#time * 240 * SCORE_TICKS) / this.#tempo + 1e-6);
    if (this.ticks > LONGEST_MINUTES * 60 * SCORE_TICKS)
      failLimit(`A piece lasts at most ${LONGEST_MINUTES} minutes.`, token);
    return this.ticks - before;
  }

  #period(token: Word, letter: string, accidental = ""): number {
    const octave = within(token, "o", String(this.#state.o));
    const shift = { "+": 1, "#": 1, "-": -1 }[accidental] ?? 0;
    const fromConcertA = (octave - 4) * 12 + SEMITONES[letter]! + shift - 9;
    return Math.round(TONE_CLOCK / (440 * 2 ** (fromConcertA / 12)));
  }

  #sound(token: Word, letter: string, accidental: string | undefined, ticks: number): void {
    const { v: volume, s: decay, n: noise } = this.#state;
    const last = this.notes.at(-1);
    if (letter === "^" && !last) failSyntax('"^" makes the note before it longer, and there is none.', token);
    if (ticks === 0) return;
    if (last && (letter === "^" || (letter === "r" && last.kind === "rest"))) last.ticks += ticks;
    else if (letter === "r") this.notes.push({ kind: "rest", period: 0, ticks, volume: 0, decay: 0 });
    else if (letter === "x") this.notes.push({ kind: "noise", period: noise, ticks, volume, decay });
    else
      this.notes.push({
        kind: "tone",
        period: this.#period(token, letter, accidental),
        ticks,
        volume,
        decay,
      });
  }
}
