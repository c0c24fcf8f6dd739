import { useState, type ReactNode } from "react";
import type { YamlValue } from "#edits";
import { toHalfWidth, validate } from "#language";
import { Select } from "../../kit/index.ts";
import { asTyping } from "../controls/apply.ts";
import { LiveInput } from "../controls/live-input.tsx";
import styles from "./schema.module.css";
import type { FieldProps } from "./field-props.ts";

const LONG_TEXT = 40;
const PARAGRAPHS = ["About", "Note", "Credits", "Prompt", "Text", "Hint"];

export function textOf(value: YamlValue | undefined): string {
  return typeof value === "object" ? JSON.stringify(value) : String(value ?? "");
}

function isNumeric({ type }: FieldProps["schema"]): boolean {
  return type === "number" || type === "integer";
}

function isColor({ pattern }: FieldProps["schema"]): boolean {
  return String(pattern).startsWith("^#");
}

export function readTyped(schema: FieldProps["schema"], text: string): YamlValue | undefined {
  if (text === "") return undefined;
  const number = Number(toHalfWidth(text));
  return isNumeric(schema) && Number.isFinite(number) ? number : text;
}

/** A validator is compiled and kept for each schema object, and forms make their schemas anew as they draw. */
const schemas = new Map<string, FieldProps["schema"]>();

/** Says what is wrong with a value, by its schema. */
export function mistakeIn(schema: FieldProps["schema"], value: YamlValue): string | undefined {
  const text = JSON.stringify(schema);
  if (!schemas.has(text)) schemas.set(text, schema);
  const [problem] = validate(schemas.get(text)!, value);
  // The message is worded for a file, where a colour needs quotes.
  return problem?.message.replace(/^This file/, "This").replace(" in quotes", "");
}

/** Text, a number, a colour or one of a list. A value that its schema refuses is not passed on. */
export function ScalarField({ schema, label, value, onChange, check, required }: FieldProps): ReactNode {
  const text = textOf(value);
  const [multiline] = useState(text.includes("\n") || text.length > LONG_TEXT || PARAGRAPHS.includes(label));
  if (schema.enum) {
    const choices: YamlValue[] = schema.enum;
    const options = choices.map((choice) => ({ value: textOf(choice), label: textOf(choice) }));
    return (
      <Select
        aria-label={label}
        value={text}
        options={required ? options : [{ value: "", label: "Not set" }, ...options]}
        onChange={(chosen) => onChange(choices.find((choice) => textOf(choice) === chosen))}
      />
    );
  }
  function problem(typed: string): string | undefined {
    const read = readTyped(schema, typed);
    if (read === undefined) return required ? "This cannot be empty." : check?.(read);
    return mistakeIn(schema, read) ?? check?.(read);
  }
  const input = (
    <LiveInput
      aria-label={label}
      value={text}
      placeholder={textOf(schema.default)}
      inputMode={isNumeric(schema) ? "decimal" : undefined}
      multiline={multiline}
      check={problem}
      onChange={(typed) => onChange(readTyped(schema, typed))}
    />
  );
  if (!isColor(schema)) return input;
  const full = text.length === 4 ? text.replaceAll(/\w/g, "$&$&") : text;
  return (
    <div className={styles.color}>
      <input
        type="color"
        aria-label={`Pick: ${label}`}
        data-unset={!text || undefined}
        value={full || "#888888"}
        onChange={({ target }) => asTyping(() => onChange(target.value))}
      />
      {input}
    </div>
  );
}
