import { checksumOf } from "#game";
import type { Challenges } from "./types.ts";

/** A cell has no id, so its own words give it one. */
function keyOf(text: string): string {
  return `text.${checksumOf(text)}`;
}

/** What a player reads of the tables, as labels for a locale to translate. The makings of a poem stay as they are written. */
export function tableLabels({
  settings,
  modifiers,
  daily,
  tower,
  paths,
  passages,
  collections,
}: Challenges): Record<string, string> {
  const texts = [
    ...Object.keys(settings.medals ?? {}),
    ...Object.keys(settings.identities ?? {}),
    ...modifiers.flatMap(({ kind, name, about }) => (kind === "story" ? about : [name, about])),
    ...[...daily, ...tower.flat(), ...paths.flatMap(({ rounds }) => rounds)].flatMap(
      ({ name = "", prompt = "" }) => [name, prompt],
    ),
    ...passages.flatMap(({ type, title, text }) => (type === "freeform" ? [title, text] : title)),
    ...collections.flatMap(({ collection, title, lines }) => [collection, title, lines.join(" / ")]),
  ];
  return Object.fromEntries(texts.filter(Boolean).map((text) => [keyOf(text), text]));
}

/** One of those texts in the player's language. */
export function translated({ settings }: Challenges, text = ""): string {
  return settings.strings?.[keyOf(text)] ?? text;
}
