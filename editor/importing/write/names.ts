import { toName } from "#language";
import { foldName } from "#schemas";

const LONGEST = 40;
/** These start a phrase inside `{{…}}`. */
const PHRASE_WORDS = ["if", "else", "end"];

/** "The Old Mill" and "hasKey" become `the_old_mill` and `has_key`. */
export function tidyName(words: string): string {
  const spaced = words
    .normalize("NFC")
    .replaceAll(/['’]/g, "")
    .replaceAll(/(?<=\p{Ll})(?=\p{Lu})/gu, "_")
    .toLowerCase();
  const cut =
    spaced.length > LONGEST ? spaced.slice(0, LONGEST).replace(/(?<=.{10})[\s_][^\s_]*$/, "") : spaced;
  return toName(cut);
}

/** Gives each name of the source a valid one of its own. */
export class Names {
  private readonly given = new Map<string, string>();
  private readonly taken: Set<string>;
  private readonly lastNumbers = new Map<string, number>();
  private readonly noun: string;

  /** `noun` goes before a name that starts with a digit. Several kinds of name can share `taken`. */
  constructor(noun: string, taken = new Set<string>()) {
    this.noun = noun;
    this.taken = taken;
  }

  static forValues(taken: Iterable<string>): Set<string> {
    return new Set([...taken, ...PHRASE_WORDS]);
  }

  of(source: string): string {
    const known = this.given.get(source);
    if (known !== undefined) return known;
    const stem = tidyName(source).replace(/^_/, `${this.noun}_`).replace(/_$/, `_${this.noun}`);
    let name = stem;
    let number = this.lastNumbers.get(stem) ?? 1;
    while (this.taken.has(foldName(name))) name = `${stem}_${++number}`;
    this.lastNumbers.set(stem, number);
    this.taken.add(foldName(name));
    this.given.set(source, name);
    return name;
  }

  /** Each source name with the one that it got, in the order of asking. */
  entries(): [string, string][] {
    return [...this.given];
  }
}
