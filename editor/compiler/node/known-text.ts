import { listWithOr, spellingFixes } from "#language";
import type { Word } from "#language";
import { foldName } from "#schemas";
import type { Variable } from "#schemas";
import { neverEqual } from "../diagnostics.ts";
import type { Scope } from "./scope.ts";

/** Checks a text against what a feature can put in its variable, and spells it as that would. */
export function checkKnownText(
  scope: Scope,
  word: Word,
  { name, holds }: Variable & { type: "text" },
): string {
  if (holds === undefined || word.text === "") return word.text;
  const isId = typeof holds === "string";
  const cast = [...scope.declarations.cast].map(([folded, { id }]) => (holds === "id" ? id : folded));
  const possible = isId ? cast : holds;
  if (isId) scope.refer("character", word);
  const known = possible.find((text) => foldName(text) === foldName(word.text));
  if (known !== undefined) return known;
  const what = isId ? "an id from the cast" : listWithOr(possible);
  scope.reportUnknown(neverEqual({ name, what, text: word.text }), word, spellingFixes(word, possible));
  return word.text;
}
