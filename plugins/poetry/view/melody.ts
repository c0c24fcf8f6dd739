import type { Grade } from "#schemas";
import { luckOf } from "../puzzles/index.ts";
import { tagDistance } from "../scoring/index.ts";
import type { Word } from "../scoring/index.ts";
import type { Note, Voice } from "./synth.ts";

/** Two octaves of a pentatonic scale from middle C. Any run of these notes makes a tune. */
const SCALE = [60, 62, 64, 67, 69, 72, 74, 76, 79, 81, 84];
const INSTRUMENTS: Voice[] = ["piano", "strings", "bell", "synth"];
const OPPOSED = 0.42;

export function stepOf(progress: number): number {
  return SCALE[Math.round(Math.min(1, progress) * (SCALE.length - 1))]!;
}

/** Bright words are high and dark ones low, in a project that has those tags. */
export function noteOf({ text, tags, syllables = 1, categories }: Word): Note {
  const { brightness, darkness } = tags;
  const height =
    brightness === undefined || darkness === undefined ? luckOf(text, 0) : (1 + brightness - darkness) / 2;
  const voice = INSTRUMENTS[Math.floor(luckOf(categories[0] ?? "", 0) * INSTRUMENTS.length)];
  return { pitch: stepOf(height), voice, length: 0.35 + 0.18 * syllables };
}

/** Semitones under a word's note: an octave for a rhyme, a fifth for kindred words, a tritone for opposed ones. */
export function intervalOf(word: Word, before: Word | undefined): number | undefined {
  if (!before) return undefined;
  if (word.rhyme && word.rhyme === before.rhyme) return 12;
  if (word.categories.some((category) => before.categories.includes(category))) return 7;
  return tagDistance(word, before) > OPPOSED ? 6 : undefined;
}

function run(pitches: number[], gap: number, note: Partial<Note>): Note[] {
  return pitches.map((pitch, index) => ({ pitch, delay: 0.1 + index * gap, ...note }));
}

export const FANFARES: Record<Grade, Note[]> = {
  S: [
    ...run([60, 64, 67, 72, 76, 79], 0.08, { length: 1.2 }),
    { pitch: 84, delay: 0.6, length: 2, voice: "bell" },
  ],
  A: run([72, 76, 79], 0.1, { voice: "bell", length: 1.2 }),
  B: run([72, 79], 0.12, { voice: "bell", length: 0.8 }),
  C: run([64], 0, { length: 0.6 }),
  D: run([57], 0, { length: 0.7, slide: -7 }),
  F: [
    ...run([58, 57, 56], 0.3, { voice: "synth", length: 0.35 }),
    { pitch: 55, delay: 1, length: 1.1, slide: -2, voice: "synth" },
  ],
};
