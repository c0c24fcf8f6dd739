import { Ajv } from "ajv";
import type { ErrorObject, SchemaObject, ValidateFunction } from "ajv";
import { listWithOr, nearest } from "./problem.ts";
import { READY_CHECKS } from "./ready-checks.ts";

export type JsonSchema = SchemaObject;

export interface Failure {
  /** The keys that lead to the value. For a missing one, they lead to what should hold it. */
  path: string[];
  /** "key" when the last key itself is wrong, "missing" when something is not there. */
  part: "key" | "value" | "missing";
  message: string;
  /** The key or the value that was probably meant. */
  meant?: string;
}

const TYPE_WORDS: Record<string, string> = {
  string: "text",
  number: "a number",
  integer: "a whole number",
  boolean: "true or false",
  array: "a list, such as [a, b]",
  object: "a group of settings",
};

const validators = new WeakMap<JsonSchema, ValidateFunction>();
let ajv: Ajv | undefined;

function validatorFor(schema: JsonSchema): ValidateFunction {
  // The schemas are generated and tested, so start-up time is not spent on checking or optimising them.
  ajv ??= new Ajv({
    allErrors: true,
    verbose: true,
    strict: false,
    meta: false,
    validateSchema: false,
    ownProperties: true,
    code: { optimize: false },
  });
  const validator = validators.get(schema) ?? ajv.compile(schema);
  validators.set(schema, validator);
  return validator;
}

function describeRange({ minimum, maximum }: JsonSchema): string {
  const hasMinimum = minimum > Number.MIN_SAFE_INTEGER;
  const hasMaximum = maximum < Number.MAX_SAFE_INTEGER;
  if (hasMinimum && hasMaximum) return ` from ${minimum} to ${maximum}`;
  if (hasMinimum) return `, ${minimum} or more`;
  return hasMaximum ? `, ${maximum} or less` : "";
}

/** Finishes the sentence "It must be …". */
function expectation(schema: JsonSchema): string | undefined {
  if (schema.$comment) return schema.$comment;
  if (schema.enum) return listWithOr(schema.enum.map(String));
  if (schema.const !== undefined) return String(schema.const);
  if (schema.anyOf) return listWithOr(schema.anyOf.map(expectation));
  if (schema.minItems) return `a list of at least ${schema.minItems}`;
  if (!schema.type) return undefined;
  return (
    listWithOr([schema.type].flat().map((type: string) => TYPE_WORDS[type] ?? type)) + describeRange(schema)
  );
}

function toFailure(error: ErrorObject): Failure {
  const path = error.instancePath
    .split("/")
    .slice(1)
    .map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
  const schema = (error.parentSchema ?? {}) as JsonSchema;
  if (error.keyword === "required") {
    return { path, part: "missing", message: `"${error.params.missingProperty}" is missing.` };
  }
  if (error.keyword === "additionalProperties") {
    const key: string = error.params.additionalProperty;
    const known = Object.keys(schema.properties ?? {});
    const meant = nearest(key, known);
    const hint = meant ? "" : ` Here you can set ${listWithOr(known)}.`;
    return {
      path: [...path, key],
      part: "key",
      message: `There is no setting called "${key}".${hint}`,
      meant,
    };
  }
  const isGeneral = ["type", "pattern", "enum", "const", "anyOf", "minimum", "maximum", "minItems"].includes(
    error.keyword,
  );
  const expected = isGeneral ? expectation(schema) : undefined;
  const rule = expected ? `must be ${expected}` : error.message;
  if (error.propertyName !== undefined) {
    return { path: [...path, error.propertyName], part: "key", message: `"${error.propertyName}" ${rule}.` };
  }
  const key = path.findLast((step) => !/^\d+$/.test(step));
  let subject = key === undefined ? "This file" : `"${key}"`;
  if (key !== undefined && key !== path.at(-1)) subject = `Each entry of "${key}"`;
  const meant = schema.enum ? nearest(String(error.data), schema.enum.map(String)) : undefined;
  return { path, part: "value", message: `${subject} ${rule}.`, meant };
}

/** A value that fits no branch of a union fails in all of them. Only the branch of its own type says why. */
function withoutUnionNoise(errors: ErrorObject[]): ErrorObject[] {
  const unions = new Set(
    errors.filter((error) => error.keyword === "anyOf").map((error) => error.instancePath),
  );
  const specific = errors.filter((error) => {
    if (error.keyword === "propertyNames") return false;
    return !unions.has(error.instancePath) || (error.keyword !== "type" && error.keyword !== "anyOf");
  });
  const explained = new Set<string>();
  for (const { instancePath } of specific) {
    for (let path = instancePath; path; path = path.slice(0, path.lastIndexOf("/"))) explained.add(path);
  }
  return [
    ...specific,
    ...errors.filter((error) => error.keyword === "anyOf" && !explained.has(error.instancePath)),
  ];
}

/** Checks a value against a JSON Schema, and says what is wrong in a writer's words. */
export function validate(schema: JsonSchema, value: unknown): Failure[] {
  if (READY_CHECKS.get(schema)?.(value)) return [];
  const validator = validatorFor(schema);
  if (validator(value)) return [];
  return withoutUnionNoise(validator.errors ?? []).map(toFailure);
}
