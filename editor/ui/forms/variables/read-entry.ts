import { declareVariable } from "#compiler";
import { isGroup, type YamlGroup, type YamlValue } from "#edits";
import { readSettings, type JsonSchema } from "#language";
import { projectSchema, type Variable, type VariableDetails } from "#schemas";

export const DETAILS_SCHEMA: JsonSchema = (
  projectSchema as JsonSchema
).properties.variables.additionalProperties.anyOf.find((branch: JsonSchema) => branch.type === "object");

/** `coins: 3` is short for `coins: { start: 3 }`. */
export function detailsOf(entry: YamlValue | undefined): YamlGroup {
  if (isGroup(entry)) return entry;
  if (entry === undefined || entry === null) return {};
  return typeof entry === "number" && !Number.isInteger(entry)
    ? { start: entry, decimal: true }
    : { start: entry };
}

/** The variable that an entry declares, as the compiler reads it, and the first error in it. */
export function readEntry(
  name: string,
  entry: YamlValue | undefined,
): { variable: Variable; mistake?: string } {
  const file = { value: detailsOf(entry), problems: [], rangeOf: () => ({ from: 0, to: 0 }) };
  const mistakes: string[] = [];
  const variable = declareVariable(
    name,
    readSettings<VariableDetails>(file, DETAILS_SCHEMA).value,
    ({ severity, message }) => {
      if (severity === "error") mistakes.push(message);
    },
  );
  return { variable, mistake: mistakes[0] };
}
