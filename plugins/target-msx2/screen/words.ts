import type { Program, Text } from "#schemas";

export function nameText(character: string): Text {
  return [{ kind: "insert", value: { kind: "trait", character, trait: "name" }, filters: [] }];
}

/** What the box says on the title screen. */
export function titleText({ title }: Program): string {
  return String(title).normalize("NFC");
}
