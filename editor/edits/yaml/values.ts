import { foldName } from "#schemas";

export type YamlValue = string | number | boolean | null | YamlValue[] | YamlGroup;
export type YamlGroup = { [key: string]: YamlValue };
/** Keys, and positions in lists. A key matches in any letter case, as it does when the file is read. */
export type YamlPath = readonly (string | number)[];

export function isGroup(value: unknown): value is YamlGroup {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function indexOfKey(keys: readonly string[], step: string | number): number {
  const exact = keys.indexOf(String(step));
  return exact >= 0 ? exact : keys.findIndex((key) => foldName(key) === foldName(String(step)));
}

/** The key as a group spells it. */
export function keyIn(group: YamlGroup, step: string | number): string | undefined {
  const keys = Object.keys(group);
  return keys[indexOfKey(keys, step)];
}

export function valueAt(root: unknown, path: YamlPath): YamlValue | undefined {
  let value = root as YamlValue | undefined;
  for (const step of path) {
    const key = isGroup(value) ? keyIn(value, step) : undefined;
    if (Array.isArray(value)) value = value[Number(step)];
    else value = isGroup(value) && key !== undefined ? value[key] : undefined;
  }
  return value;
}

/** A copy with the value at a path set, or taken out if it is undefined. */
export function withValue(
  root: YamlValue | undefined,
  path: YamlPath,
  value: YamlValue | undefined,
): YamlValue | undefined {
  const [step, ...rest] = path;
  if (step === undefined) return value;
  const inner = withValue(valueAt(root, [step]), rest, value);
  if (Array.isArray(root) || typeof step === "number") {
    return (Array.isArray(root) ? root : []).toSpliced(
      Number(step),
      1,
      ...(inner === undefined ? [] : [inner]),
    );
  }
  const group = isGroup(root) ? root : {};
  const key = keyIn(group, step) ?? step;
  const copy = { ...group, [key]: inner ?? null };
  if (inner === undefined) delete copy[key];
  return copy;
}

/** The order and the letter case of keys do not count. */
export function sameValue(a: YamlValue | undefined, b: YamlValue | undefined): boolean {
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, index) => sameValue(item, b[index]));
  }
  if (!isGroup(a) || !isGroup(b)) return a === b;
  const keys = Object.keys(a);
  if (keys.length !== Object.keys(b).length) return false;
  return keys.every((key) => sameValue(a[key], Object.hasOwn(b, key) ? b[key] : valueAt(b, [key])));
}
