import type { Declarations } from "#compiler";
import { parseNode, proseOf, walkProse, type Dialect, type Word } from "#language";
import { foldName, type Change } from "#schemas";

/** The project's own words, one a line. */
export const WORD_LIST = "spelling.txt";

const WORD = /[\p{L}\p{M}\p{N}_]+(?:['’][\p{L}\p{M}]+)*/gu;
const ADDRESS = /(?<!\S)\S*(?:\/\/|www\.|\w@\w)\S*/g;
const CHECKABLE = /^[\p{Script=Latin}\p{M}'’]{2,}$/u;
/** A sign of the rest of a word, as in "{{thing}}ish", "un[i]believ[/i]able" or "I was wond—". */
const JOINED_BEFORE = /(?:\{\{(?!\s*(?:if|else|end)\b)[^{}]*\}\}|\p{L}\[\/?[ib]\])['’]?$/u;
const JOINED_AFTER = /^(?:\{\{(?!\s*(?:if|else|end)\b)|\[\/?[ib]\]\p{L}|[-—](?![\p{L}\s]))/u;
const AROUND = 60;

/** The whole words of a line that a player reads. Names, directions, markup and comments have none. */
export function proseWords(line: string, dialect: Dialect): Word[] {
  const { header, body } = parseNode(line, dialect);
  const statement = header[0] ?? body[0];
  const words: Word[] = [];
  walkProse((statement && proseOf(statement)?.parts) ?? [], (part) => {
    if (part.kind !== "words") return;
    const prose = line.slice(part.from, part.to).replaceAll(ADDRESS, (address) => " ".repeat(address.length));
    for (const { 0: text, index } of prose.matchAll(WORD)) {
      const from = part.from + index;
      const to = from + text.length;
      const isPiece =
        JOINED_BEFORE.test(line.slice(Math.max(0, from - AROUND), from)) ||
        JOINED_AFTER.test(line.slice(to, to + AROUND));
      if (CHECKABLE.test(text) && !isPiece) words.push({ text, from, to });
    }
  });
  return words;
}

/** The form in which a word is listed: "Mara’s" is right if "mara" is. */
export function listedForm(word: string): string {
  return foldName(word.replaceAll("’", "'").replace(/'s$/i, ""));
}

/** The words of the list, the cast's names and the title. */
export function ownWords(list: string | undefined, { cast, settings }: Declarations): Set<string> {
  const names = [...cast.values()].flatMap(({ name, presentations = [] }) => [
    name,
    ...presentations.map((form) => form.name),
  ]);
  const text = [(list ?? "").replaceAll(/^\s*#.*/gm, ""), settings.title, ...names].join("\n");
  return new Set((text.match(WORD) ?? []).map(listedForm));
}

export function addToWordList(list: string | undefined, word: string): Change[] {
  const file = WORD_LIST;
  if (list === undefined)
    return [{ kind: "create", file, text: `# Words that the spell check accepts, one a line.\n${word}\n` }];
  const gap = list === "" || list.endsWith("\n") ? "" : "\n";
  return [{ kind: "edit", file, from: list.length, to: list.length, insert: `${gap}${word}\n` }];
}
