import { SLOT } from "./scan.ts";

/** A line with its speaker taken off. */
export interface Speech {
  /** A name, or `SLOT` when the line's first value is the name. */
  speaker?: string;
  words: string;
}

const MARKED = /^\[character\s+name\s*=\s*"?([^"\]]+)"?\s*\].*?\[\/(?:character)?\]\s*(.+)$/u;
const NAMED = /^([^:：\\[\]<>"“]{1,40}?)\s*(?::\s+|：\s*|:(?=[\p{L}"“]))(.+)$/su;
const MOST_WORDS = 4;

/** To Yarn, all before the first colon is a name. A long stretch is more likely a sentence, and stays one. */
export function splitSpeech(text: string): Speech {
  const [, speaker, words] = MARKED.exec(text) ?? NAMED.exec(text) ?? [];
  if (!speaker || !words || speaker.split(" ").length > MOST_WORDS) return { words: text };
  return speaker !== SLOT && speaker.includes(SLOT) ? { words: text } : { speaker, words };
}
