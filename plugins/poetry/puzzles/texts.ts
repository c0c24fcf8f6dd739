import { checksumOf } from "#game";
import type { ShownText } from "#schemas";

/** A text in English. One that counts has a form for one, and a form for any other `{count}`. */
export type Wording = string | readonly [one: string, other: string];

/** Something to tell the player, before it is translated. */
export interface Phrase {
  wording: Wording;
  values?: Record<string, string | number>;
}

export const DESK_TEXTS = {
  ready: "Ready when you are",
  skip: "Skip for a C",
  startOver: "Start over",
  bringBack: "Bring it back",
  handIn: "Hand in",
  listening: "Listening",
  words: "Words",
  yourPoem: "Your poem",
  reception: "The poem and its reception",
  counted: "What counted",
  reactions: "Reactions",
  grade: "Grade",
  showGrade: "Show the grade",
  goOn: "Continue",
  rhyme: "Rhyme",
  alliteration: "Alliteration",
  use: "Use “{word}”",
  writeWords: ["Write 1 more word", "Write {count} more words"],
  cutWords: ["Cut 1 word", "Cut {count} words"],
} as const;

/** Nothing, unless there is something to count. */
export function countOf(wording: Wording, count: number): Phrase | undefined {
  return count > 0 ? { wording, values: { count } } : undefined;
}

/** A text's own words give its row in a locale an id. */
export function textId(text: string): string {
  return `poem.${checksumOf(text)}`;
}

export function shownTexts(wordings: Iterable<Wording | undefined>, about: string): ShownText[] {
  return [...wordings].flat().flatMap((source) => (source ? { id: textId(source), source, about } : []));
}
