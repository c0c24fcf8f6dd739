import type { YamlValue } from "#edits";
import type { JsonSchema } from "#language";
import type { Variable } from "#schemas";

export const TYPE_LABELS: Record<Variable["type"], string> = {
  boolean: "Yes or no",
  whole: "Number",
  decimal: "Decimal",
  one_of: "List",
  text: "Text",
};

/** What project.yaml says for a new variable of a type. */
export function newVariable(type: Variable["type"]): YamlValue {
  const entries: Record<Variable["type"], YamlValue> = {
    boolean: false,
    whole: { start: 0, min: 0, max: 100 },
    decimal: { start: 0, min: 0, max: 100, decimal: true },
    one_of: { one_of: ["none"] },
    text: "",
  };
  return entries[type];
}

/** The values that a variable can start with. */
export function startSchema(variable: Variable): JsonSchema {
  switch (variable.type) {
    case "boolean":
      return { type: "boolean", default: variable.start };
    case "one_of":
      return { type: "string", enum: variable.values };
    case "text":
      return { type: "string", default: variable.start, maxLength: variable.maxLength };
    default:
      return {
        type: variable.type === "whole" ? "integer" : "number",
        default: variable.start,
        minimum: variable.min,
        maximum: variable.max,
      };
  }
}
