import type { Expression, Localised, Step, Text } from "#importing";
import { originOf } from "./context.ts";
import type { Context } from "./context.ts";
import { readMarkup } from "./markup.ts";
import { SLOT, readTemplate } from "./scan.ts";
import type { TextItem } from "./scan.ts";
import { splitSpeech } from "./speech.ts";

type Worded = Localised & { text: Text; speaker?: string };

const ID_TAG = /^(?:line|shadow):/;

/** A speaker such as `{$name}` is a character whose name follows that variable. */
function speakerFor({ shared }: Context, value: Expression): string | undefined {
  if (value.kind !== "variable") return undefined;
  const { variables } = shared.declarations;
  const declared = variables.get(value.name) ?? { start: "" };
  if (typeof declared.start !== "string" || declared.oneOf) return undefined;
  variables.set(value.name, declared);
  const speaker = `${value.name} (speaker)`;
  shared.cast.set(speaker, { name: declared.start || value.name, name_from: value.name });
  return speaker;
}

function speak(context: Context, text: string, values: Expression[], hasSpeaker: boolean): Worded {
  const { droppedMarkup } = context.shared;
  const speech = hasSpeaker ? splitSpeech(text) : { words: text };
  const isComputed = speech.speaker === SLOT;
  const speaker = isComputed ? speakerFor(context, values[0]!) : speech.speaker;
  if (!speaker) return { text: readMarkup(text, values, droppedMarkup) };
  return { speaker, text: readMarkup(speech.words, values.slice(isComputed ? 1 : 0), droppedMarkup) };
}

/** In a translation, `{0}` is the line's first value. */
function translate(
  context: Context,
  item: TextItem,
  id: string,
  values: Expression[],
  speaker?: string,
): Map<string, Text> {
  const { translations, translatedNames } = context.shared;
  const texts = [...(translations.get(id) ?? [])].map(([language, written]) => {
    const { text, slots } = readTemplate(written);
    const own = slots.map(
      (slot) => values[Number(slot)] ?? context.expression(slot, originOf(item, "{…}", written)),
    );
    const said = speak(context, text, own, speaker !== undefined);
    if (speaker && said.speaker && said.speaker !== speaker) {
      if (!translatedNames.has(language)) translatedNames.set(language, { cast: new Map() });
      translatedNames.get(language)!.cast.set(speaker, said.speaker);
    }
    return [language, said.text] as const;
  });
  return new Map(texts);
}

/** The words of a line or an option, with its id and translations. An option keeps its speaker in its text. */
export function wording(context: Context, item: TextItem): Worded {
  const { text, slots } = item.template;
  const values = slots.map((slot) => context.expression(slot, originOf(item, "{…}", `{${slot}}`)));
  const worded = speak(context, text, values, item.kind !== "option");
  const tag = item.tags.find((one) => ID_TAG.test(one));
  if (!tag) return worded;
  const id = tag.replace(ID_TAG, "line:");
  context.shared.lineIds.add(id);
  // A recording is named after its line's id, and a file's name cannot have a colon.
  if (id === tag) worded.id = id.replaceAll(/[^\p{L}\p{N}_-]/gu, "_");
  const translations = translate(context, item, id, values, worded.speaker);
  return translations.size > 0 ? { ...worded, translations } : worded;
}

/** A line's comment and its other tags. */
export function asidesOf({ tags, comment }: TextItem): Step[] {
  const others = tags.filter((tag) => !ID_TAG.test(tag)).map((tag) => `#${tag}`);
  const text = [...others, comment ?? ""].join(" ").trim();
  return text ? [{ kind: "comment", text }] : [];
}
