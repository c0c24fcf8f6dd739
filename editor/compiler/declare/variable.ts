import { listWithOr, schema } from "#language";
import { foldName } from "#schemas";
import type { Complaint, Value, Variable, VariableDetails, VariableEntry } from "#schemas";
import { outOfRange } from "../diagnostics.ts";

const WHOLE_RANGE = { min: -(2 ** 31), max: 2 ** 31 - 1 };

/** Reports a mistake at a path inside the variable's entry. */
export type Report = (complaint: Complaint, ...path: string[]) => void;

const SETTINGS_OF_TYPE: Record<Variable["type"], (keyof VariableDetails)[]> = {
  boolean: [],
  whole: ["min", "max", "decimal", "levels"],
  decimal: ["min", "max", "decimal", "levels"],
  one_of: ["one_of", "renamed"],
  text: ["max_length"],
};

function typeOf(details: VariableDetails): Variable["type"] {
  if (details.one_of) return "one_of";
  if (details.max_length !== undefined) return "text";
  const hasRange = details.min !== undefined || details.max !== undefined;
  if (typeof details.start === "boolean") return "boolean";
  if (typeof details.start === "string" && !hasRange) return "text";
  return details.decimal ? "decimal" : "whole";
}

function declareNumber(
  name: string,
  type: "whole" | "decimal",
  details: VariableDetails,
  report: Report,
): Variable {
  const bound = (key: "min" | "max"): number => {
    const value = details[key] ?? WHOLE_RANGE[key];
    if (type === "decimal") return value;
    if (Number.isInteger(value) && value >= WHOLE_RANGE.min && value <= WHOLE_RANGE.max) return value;
    const cause = Number.isInteger(value)
      ? "fit in 32 bits"
      : 'be a whole number, unless you add "decimal: true"';
    report(schema(`"${key}" must ${cause}.`), key);
    return WHOLE_RANGE[key];
  };
  const min = bound("min");
  let max = bound("max");
  if (max < min) {
    report(schema(`"max" must not be below "min", which is ${min}.`), "max");
    max = min;
  }
  const levels = Object.entries(details.levels ?? {})
    .map(([level, from]) => ({ name: level, from }))
    .sort((a, b) => a.from - b.from);
  for (const level of levels.filter(({ from }) => from > max)) {
    report(
      outOfRange({ name, min, max, what: `it never reaches the level "${level.name}"` }),
      "levels",
      level.name,
    );
  }
  return {
    name,
    type,
    start: Math.min(max, Math.max(min, 0)),
    min,
    max,
    ...(levels.length > 0 && { levels }),
  };
}

function declareType(name: string, details: VariableDetails, report: Report): Variable {
  const type = typeOf(details);
  for (const key of Object.values(SETTINGS_OF_TYPE).flat()) {
    if (key === "decimal" || details[key] === undefined || SETTINGS_OF_TYPE[type].includes(key)) continue;
    report(schema(`"${key}" does not go with the other settings of "${name}".`), key);
    break;
  }
  if (type === "boolean") return { name, type, start: false };
  if (type === "text")
    return { name, type, start: "", ...(details.max_length && { maxLength: details.max_length }) };
  if (type !== "one_of") return declareNumber(name, type, details, report);

  const values = details.one_of!;
  if (new Set(values.map(foldName)).size < values.length)
    report(schema("A value is in this list twice."), "one_of");
  const renamed = Object.entries(details.renamed ?? {}).filter(([, present]) => values.includes(present));
  return { name, type, start: values[0]!, values, ...(renamed.length > 0 && { renamed }) };
}

/** The variable with another starting value, or what that value would have to be. */
export function withStart(variable: Variable, start: Value): Variable | string {
  switch (variable.type) {
    case "boolean":
      return typeof start === "boolean" ? { ...variable, start } : "true or false";
    case "text": {
      const { maxLength = Infinity } = variable;
      const text = String(start);
      const fits = text.length <= maxLength || [...new Intl.Segmenter().segment(text)].length <= maxLength;
      return fits ? { ...variable, start: text } : `at most ${maxLength} characters long`;
    }
    case "one_of": {
      const value = variable.values.find((known) => foldName(known) === foldName(String(start)));
      return value === undefined ? listWithOr(variable.values) : { ...variable, start: value };
    }
    default:
      if (typeof start !== "number") return "a number";
      if (variable.type === "whole" && !Number.isInteger(start))
        return 'a whole number, unless you add "decimal: true"';
      if (start < variable.min || start > variable.max) return `between ${variable.min} and ${variable.max}`;
      return { ...variable, start };
  }
}

/** Checks what a JSON Schema cannot, and gives a usable variable even when something is wrong. */
export function declareVariable(name: string, entry: VariableEntry, report: Report): Variable {
  const isFraction = typeof entry === "number" && !Number.isInteger(entry);
  const details = typeof entry === "object" ? entry : { start: entry, decimal: isFraction };
  if (details.seen !== undefined) {
    const other = Object.keys(details).find((key) => key !== "seen" && key !== "about");
    if (other) report(schema(`"${other}" does not go with "seen".`), other);
    return { name, type: "boolean", start: false, keep: "profile", seen: foldName(details.seen) };
  }
  const variable = { ...declareType(name, details, report), ...(details.keep && { keep: details.keep }) };
  if (details.start === undefined) return variable;
  const started = withStart(variable, details.start);
  if (typeof started !== "string") return started;
  report(schema(`The start of "${name}" must be ${started}.`), "start");
  return variable;
}
