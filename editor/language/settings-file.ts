import { schema as schemaProblem } from "./diagnostics.ts";
import { problem, replaceFix } from "./problem.ts";
import type { Problem } from "./tree.ts";
import { validate } from "./validate.ts";
import type { Failure, JsonSchema } from "./validate.ts";
import type { YamlFile } from "./yaml.ts";

export interface Settings<Value> {
  /** What is left when every invalid part is taken out, so a required setting may be missing. */
  value: Partial<Value>;
  problems: Problem[];
}

type Group = Record<string, unknown>;

function isGroup(value: unknown): value is Group {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Accepts what people type and cannot be misread: a group left empty, or a setting in other letter case. */
function tidy(value: unknown, schema: JsonSchema): unknown {
  const branches: JsonSchema[] = schema.anyOf ?? [schema];
  const group = branches.find((branch) => branch.type === "object");
  const list = branches.find((branch) => branch.type === "array");
  if (value === null || value === undefined) {
    if (list) return [];
    return schema.type === "object" ? {} : value;
  }
  if (Array.isArray(value) && list?.items) return value.map((item) => tidy(item, list.items));
  if (!isGroup(value) || !group) return value;

  const known = Object.keys(group.properties ?? {});
  const entries = Object.entries(value).map(([written, inner]) => {
    const key = known.find((name) => name.toLowerCase() === written.toLowerCase());
    const isRepeat = key !== undefined && key !== written && Object.hasOwn(value, key);
    if (key !== undefined && !isRepeat) return [key, tidy(inner, group.properties[key])];
    return [written, isGroup(group.additionalProperties) ? tidy(inner, group.additionalProperties) : inner];
  });
  return Object.fromEntries(entries);
}

/** Takes out the setting that a failure is in. A list goes as a whole. */
function prune(root: Group, { path }: Failure): void {
  let group = root;
  for (const [index, key] of path.entries()) {
    const inner = Object.hasOwn(group, key) ? group[key] : undefined;
    if (index === path.length - 1 || !isGroup(inner)) {
      delete group[key];
      return;
    }
    group = inner;
  }
}

/** Checks a YAML file against its JSON Schema, with each failure at its place. */
export function readSettings<Value>(file: YamlFile, schema: JsonSchema): Settings<Value> {
  const tidied = tidy(file.value, schema);
  const value = isGroup(tidied) ? tidied : {};
  const failures = validate(schema, tidied);
  for (const failure of failures) prune(value, failure);
  if (file.problems.length > 0) return { value: value as Partial<Value>, problems: [...file.problems] };

  const problems = failures.map(({ path, part, message, meant }) => {
    const range = file.rangeOf(path, part === "value" ? "value" : "key");
    const fixes = meant ? [replaceFix(`Change it to "${meant}"`, range, meant)] : [];
    return problem(schemaProblem(message), range, fixes);
  });
  return { value: value as Partial<Value>, problems };
}
