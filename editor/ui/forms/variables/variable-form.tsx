import type { ReactNode } from "react";
import { isGroup, valueAt, withValue, type YamlGroup, type YamlValue } from "#edits";
import type { JsonSchema } from "#language";
import type { Variable } from "#schemas";
import { Field, Select } from "../../kit/index.ts";
import styles from "../schema/schema.module.css";
import type { FieldProps } from "../schema/field-props.ts";
import { textOf } from "../schema/scalar-field.tsx";
import { SchemaForm } from "../schema/schema-form.tsx";
import { DETAILS_SCHEMA, detailsOf, readEntry } from "./read-entry.ts";
import { TYPE_LABELS, newVariable, startSchema } from "./variable-entry.ts";

const TYPES = Object.entries(TYPE_LABELS).map(([value, label]) => ({
  value: value as Variable["type"],
  label,
}));
const TITLES: Record<string, string> = {
  min: "Lowest",
  max: "Highest",
  one_of: "Values",
  max_length: "Longest",
  keep: "Is remembered",
  about: "Note",
};
const SHOWN: Record<Variable["type"], string[]> = {
  boolean: ["start", "keep", "about"],
  whole: ["start", "min", "max", "keep", "about", "levels"],
  decimal: ["start", "min", "max", "keep", "about", "levels"],
  one_of: ["start", "keep", "about", "one_of"],
  text: ["start", "max_length", "keep", "about"],
};

const KEEPING = [
  { value: "", label: "In this game only" },
  { value: "new_game_plus", label: "Into New Game+" },
  { value: "profile", label: "In every game" },
];

const CONTROLS: FieldProps["controls"] = {
  keep: ({ value, onChange }) => (
    <Select value={textOf(value)} options={KEEPING} onChange={(keep) => onChange(keep || undefined)} />
  ),
};

function schemaFor(variable: Variable): JsonSchema {
  const known = Object.entries<JsonSchema>(DETAILS_SCHEMA.properties);
  const properties = Object.fromEntries(
    known.map(([key, schema]) => [
      key,
      key in TITLES ? { ...schema, title: TITLES[key], description: undefined } : schema,
    ]),
  );
  const start = {
    ...startSchema(variable),
    default: undefined,
    title: variable.type === "boolean" ? "Starts as yes" : "Starts as",
  };
  return { properties: { ...properties, start }, required: variable.type === "boolean" ? ["start"] : [] };
}

/** The start is what tells text from a number, and it must stay among a list's values. */
function withFittingStart(details: YamlValue | undefined, { type }: Variable): YamlValue | undefined {
  const start = valueAt(details, ["start"]);
  const values = valueAt(details, ["one_of"]);
  if (type === "text" && start === undefined) return withValue(details, ["start"], "");
  return Array.isArray(values) && !values.includes(start ?? null)
    ? withValue(details, ["start"], undefined)
    : details;
}

interface VariableFormProps {
  name: string;
  entry: YamlValue | undefined;
  onChange: (entry: YamlValue) => void;
  /** For one of its values or levels. */
  onRename: (value: string) => void;
}

export function VariableForm({ name, entry, onChange, onRename }: VariableFormProps): ReactNode {
  const details = detailsOf(entry);
  const { variable, mistake } = readEntry(name, entry);
  function change(changed: YamlValue | undefined): void {
    const next = withFittingStart(changed, variable) as YamlGroup;
    const staysShort = !isGroup(entry) && Object.keys(next).join() === "start";
    onChange(staysShort ? next.start! : next);
  }
  function changeType(type: Variable["type"]): void {
    const staysNumber = "min" in variable && (type === "whole" || type === "decimal");
    let fresh = staysNumber
      ? withValue(details, ["decimal"], type === "decimal" || undefined)!
      : newVariable(type);
    for (const key of ["keep", "about"]) {
      const value = valueAt(details, [key]);
      if (value !== undefined) fresh = withValue(detailsOf(fresh), [key], value)!;
    }
    onChange(fresh);
  }
  return (
    <>
      <div className={styles.fields}>
        <Field label="Type">
          <Select value={variable.type} options={TYPES} onChange={changeType} />
        </Field>
      </div>
      <SchemaForm
        key={variable.type}
        label={name}
        schema={schemaFor(variable)}
        only={variable.seen === undefined ? SHOWN[variable.type] : ["seen", "about"]}
        value={details}
        controls={CONTROLS}
        // An entry that is wrong already may take several steps to put right.
        check={(next) => (mistake ? undefined : readEntry(name, withFittingStart(next, variable)).mistake)}
        onChange={change}
        onRename={onRename}
      />
    </>
  );
}
