import { dictionary } from "cmu-pronouncing-dictionary";
import { syllable } from "syllable";

export interface Pronunciation {
  syllables: number;
  stress: string;
  rhyme?: string;
  /** False when the dictionary lacks the word, so that its sound is guessed from its spelling. */
  isKnown: boolean;
}

const ENDING_LENGTHS = [5, 4, 3, 2];
const STRESS_BEFORE_ENDING = /(ic|ion|ian|ious|ent|ant|ia|io|o)$/;

let wordsByEnding: Map<string, string> | undefined;

/** ARPAbet sounds. A vowel ends in a digit: 1 for the main stress, 2 for a lesser one, 0 for none. */
function soundsOf(word: string): string[] | undefined {
  return Object.hasOwn(dictionary, word) ? dictionary[word]!.split(" #")[0]!.split(" ") : undefined;
}

/** The rhyme runs from the last vowel whose digit matches to the end of the word. */
function rhymeFrom(sounds: string[], digit: RegExp): string | undefined {
  const start = sounds.findLastIndex((sound) => digit.test(sound));
  return start < 0 ? undefined : sounds.slice(start).join("-").replaceAll(/\d/g, "");
}

function fromSounds(sounds: string[]): Pronunciation {
  const digits = sounds.join("").replaceAll(/\D/g, "");
  // In verse a lesser stress gives way beside the main one: "moonlight" is a trochee.
  const stress = digits.replaceAll(/(?<=1)2|2(?=1)/g, "0").replaceAll("2", "1");
  const rhyme = rhymeFrom(sounds, /[12]/) ?? rhymeFrom(sounds, /0/);
  return { syllables: stress.length, stress, rhyme, isKnown: true };
}

/** The last syllable of a known word that is spelt with the same ending. */
function guessRhyme(word: string): string | undefined {
  if (!wordsByEnding) {
    wordsByEnding = new Map();
    for (const known of Object.keys(dictionary)) {
      for (const length of ENDING_LENGTHS) wordsByEnding.set(known.slice(-length), known);
    }
  }
  const alike = ENDING_LENGTHS.map((length) => wordsByEnding!.get(word.slice(-length))).find(Boolean);
  return alike && rhymeFrom(soundsOf(alike)!, /\d/);
}

function fromSpelling(word: string): Pronunciation {
  const syllables = Math.max(1, syllable(word));
  const stressed = Math.max(0, syllables - (STRESS_BEFORE_ENDING.test(word) ? 2 : 3));
  const stress = `${"0".repeat(stressed)}1`.padEnd(syllables, "0");
  return { syllables, stress, rhyme: guessRhyme(word), isKnown: false };
}

/** How an English word or phrase sounds. Undefined for text without Latin letters. */
export function pronounce(text: string): Pronunciation | undefined {
  const plain = text.normalize("NFD").replaceAll(/\p{M}/gu, "").replaceAll("\u2019", "'").toLowerCase();
  const parts = (plain.match(/[a-z]+(?:'[a-z]+)*/g) ?? []).map((word) => {
    const sounds = soundsOf(word);
    return sounds?.some((sound) => /\d/.test(sound)) ? fromSounds(sounds) : fromSpelling(word);
  });
  if (parts.length === 0) return undefined;
  const stress = parts.map((part) => part.stress).join("");
  return {
    syllables: stress.length,
    stress,
    rhyme: parts.at(-1)!.rhyme,
    isKnown: parts.every((part) => part.isKnown),
  };
}
