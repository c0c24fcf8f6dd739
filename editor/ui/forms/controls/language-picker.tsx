import type { ReactNode } from "react";
import { canonicalLanguage, languageName } from "#schemas";
import { knownLanguages } from "../../translations/languages.ts";
import { Picker, type PickerItem } from "./picker.tsx";
import type { PickerControl } from "./pickers.tsx";

function itemFor(tag: string): PickerItem {
  return { value: tag, label: languageName(tag, "en"), detail: tag };
}

function namedLanguages(): PickerItem[] {
  return knownLanguages()
    .map(itemFor)
    .sort((a, b) => a.label.localeCompare(b.label, "en"));
}

function typedTag(typed: string): PickerItem[] {
  const tag = canonicalLanguage(typed);
  return tag ? [itemFor(tag)] : [];
}

/** A language by its name or its tag. */
export function LanguagePicker({ label, value, onChange }: PickerControl): ReactNode {
  const shown = value ? itemFor(value) : undefined;
  return <Picker {...{ label, value, shown }} items={namedLanguages} others={typedTag} onPick={onChange} />;
}
