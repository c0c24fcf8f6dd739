import { replaceFix, walkProse } from "#language";
import type { LineStatement, OptionStatement, ProblemFix, Word } from "#language";
import { foldName } from "#schemas";
import type { Character } from "#schemas";
import { genderedWord } from "../diagnostics.ts";
import type { Scope } from "./scope.ts";

/** The forms that each pronoun can be. A noun has none. */
const GENDERED = new Map<string, string[]>([
  ["she", ["subject"]],
  ["he", ["subject"]],
  ["him", ["object"]],
  ["her", ["possessive", "object"]],
  ["his", ["possessive", "independent"]],
  ["hers", ["independent"]],
  ["herself", ["reflexive"]],
  ["himself", ["reflexive"]],
  ...["girl", "boy", "woman", "man", "girlfriend", "boyfriend"].map((noun): [string, string[]] => [noun, []]),
]);

/** A backslash before a word is the writer's way to say that it is meant as written. */
const WORD = /(?<![\\\p{L}])\p{L}+/gu;

function wordsOf(scope: Scope, statement: LineStatement | OptionStatement): Word[] {
  const words: Word[] = [];
  // A phrase under {{if}} may well test the presentation, so only the top level counts.
  for (const part of statement.text.parts) {
    if (part.kind !== "words") continue;
    for (const { 0: text, index } of scope.textOf(part).matchAll(WORD)) {
      words.push({ text, from: part.from + index, to: part.from + index + text.length });
    }
  }
  return words;
}

function mentioned(scope: Scope, statement: LineStatement | OptionStatement): Character | undefined {
  let found: Character | undefined;
  walkProse(statement.text.parts, (part) => {
    if (part.kind !== "insert" || part.value.kind !== "path") return;
    const id = foldName(part.value.parts[0]!.text);
    const character = id === "char" ? scope.partner : scope.declarations.cast.get(id);
    if (character?.presentations && character !== scope.speaker) found ??= character;
  });
  return found;
}

function report(scope: Scope, word: Word, character: Character, inserts: string[]): void {
  const fixes: ProblemFix[] = inserts.map((insert) =>
    replaceFix(`Change it to {{${insert}}}`, word, `{{${insert}}}`),
  );
  fixes.push(replaceFix("Keep it: it is about someone else", { from: word.from, to: word.from }, "\\"));
  scope.report(genderedWord({ word: word.text, character: character.name }), word, fixes);
}

/**
 * Flags a name that differs between presentations anywhere, and an English gendered word in a line that
 * mentions such a character or narrates a scene that is `@with` them.
 */
export function checkGenderedWords(scope: Scope, statement: LineStatement | OptionStatement): void {
  const { varying } = scope.declarations;
  if (varying.length === 0) return;
  if (statement.modifiers.some((modifier) => /\.presentation\b/i.test(scope.textOf(modifier)))) return;
  const isEnglish = /^en\b/i.test(scope.declarations.settings.language ?? "en");
  const partner = scope.partner?.presentations && !scope.speaker ? scope.partner : undefined;
  const subject = isEnglish ? (mentioned(scope, statement) ?? partner) : undefined;
  const renamed = varying.filter(({ name, presentations }) =>
    presentations?.some((form) => form.name !== name),
  );

  for (const word of wordsOf(scope, statement)) {
    const named = renamed.find(({ presentations }) => presentations?.some(({ name }) => name === word.text));
    if (named) report(scope, word, named, [named.id]);
    const forms = GENDERED.get(word.text.toLowerCase());
    if (!subject || !forms) continue;
    const filter = /^\p{Lu}/u.test(word.text) ? "|cap" : "";
    report(
      scope,
      word,
      subject,
      forms.map((form) => `${subject.id}.pronoun.${form}${filter}`),
    );
  }
}
