import type { ReactNode } from "react";
import { isGroup, valueAt, withValue, type YamlValue } from "#edits";
import type { JsonSchema } from "#language";

export interface FieldProps {
  schema: JsonSchema;
  label: string;
  value: YamlValue | undefined;
  /** Undefined takes the setting out. */
  onChange: (value: YamlValue | undefined) => void;
  /** Says why the whole would be wrong with this value, where the schema cannot know. */
  check?: (value: YamlValue | undefined) => string | undefined;
  required?: boolean;
  /** It follows one of its kind, which has shown the hints. */
  isRepeat?: boolean;
  /** Gives each item of a list, and each key that the writer named, a button that renames it. */
  onRename?: (name: string) => void;
  /** Controls to use in place of the usual ones, by the name of the setting. */
  controls?: Record<string, (props: FieldProps) => ReactNode>;
}

/** "title_font" reads "Title font". */
export function labelOf(key: string, schema: JsonSchema): string {
  return (
    schema.title ??
    key
      .replaceAll("_", " ")
      .replace("color", "colour")
      .replace(/^./, (first) => first.toUpperCase())
  );
}

/** The props for one key of a group. */
export function innerProps(outer: FieldProps, key: string, schema: JsonSchema, label: string): FieldProps {
  const whole = (value: YamlValue | undefined): YamlValue | undefined => withValue(outer.value, [key], value);
  return {
    schema,
    label,
    value: valueAt(outer.value, [key]) ?? undefined,
    onChange: (value) => outer.onChange(whole(value)),
    check: (value) => outer.check?.(whole(value)),
    isRepeat: outer.isRepeat,
    controls: outer.controls,
    onRename: outer.onRename,
  };
}

function typeOfValue(value: YamlValue | undefined): string {
  if (Array.isArray(value)) return "array";
  return isGroup(value) ? "object" : typeof (value ?? "");
}

/** The shape that a value has, of those that its schema allows. A schema that allows anything follows the value. */
export function shapeOf(schema: JsonSchema, value: YamlValue | undefined): JsonSchema {
  const actual = typeOfValue(value);
  const branches: JsonSchema[] | undefined = schema.anyOf ?? schema.oneOf;
  if (branches) {
    const fits = (branch: JsonSchema): boolean =>
      [branch.type].flat().some((type) => type === actual || (type === "integer" && actual === "number"));
    return {
      description: schema.description,
      examples: schema.examples,
      ...shapeOf((value !== undefined && branches.find(fits)) || branches[0]!, value),
    };
  }
  const types: string[] = [schema.type ?? actual].flat();
  const isText = types.includes("string") && actual !== "boolean";
  return { ...schema, type: isText ? "string" : (types.find((type) => type === actual) ?? types[0]) };
}

/** A first value for something that has just been added. */
export function blankValue(schema: JsonSchema): YamlValue {
  const { type, minimum = 0, enum: choices } = shapeOf(schema, undefined);
  const blanks: Record<string, YamlValue> = {
    object: {},
    array: [],
    boolean: false,
    number: minimum,
    integer: minimum,
  };
  return schema.default ?? choices?.[0] ?? blanks[type] ?? "";
}
