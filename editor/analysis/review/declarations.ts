import equal from "fast-deep-equal";
import type { CompiledProject } from "#compiler";
import { foldName } from "#schemas";
import type { DeclarationChange } from "./types.ts";

type Subject = DeclarationChange["subject"];

function groupsOf({ settings, program }: CompiledProject): Record<Subject, Record<string, unknown>> {
  const { variables = {}, stats = {}, renamed: _renamed, ...others } = settings;
  const cast = program.cast.map(({ id, ...character }) => [id, character]);
  return { variable: variables, stat: stats, character: Object.fromEntries(cast), setting: others };
}

function isGroup(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A value as YAML would have it on one line, without the parts that `other` shares. */
function show(value: unknown, other?: unknown): string {
  if (Array.isArray(value)) return `[${value.map((item) => show(item)).join(", ")}]`;
  if (!isGroup(value)) return String(value);
  const rest = isGroup(other) ? other : {};
  const parts = Object.entries(value).filter(([key, part]) => part !== undefined && !equal(part, rest[key]));
  return `{ ${parts.map(([key, part]) => `${key}: ${show(part, rest[key])}`).join(", ")} }`;
}

export function declarationChanges(before: CompiledProject, after: CompiledProject): DeclarationChange[] {
  const [earlier, later] = [groupsOf(before), groupsOf(after)];
  const changes: DeclarationChange[] = [];
  for (const subject of ["variable", "stat", "character", "setting"] as const) {
    const left = new Map(Object.entries(earlier[subject] ?? {}).map((entry) => [foldName(entry[0]), entry]));
    for (const [name, value] of Object.entries(later[subject] ?? {})) {
      const formerNames = after.program.renames.flatMap(({ kind, from, to }) =>
        kind === subject && to === foldName(name) ? from : [],
      );
      const id = [foldName(name), ...formerNames].find((known) => left.has(known));
      if (id === undefined) {
        changes.push({ subject, change: "added", name, after: show(value) });
        continue;
      }
      const [oldName, old] = left.get(id)!;
      left.delete(id);
      if (oldName !== name) changes.push({ subject, change: "renamed", name, before: oldName, after: name });
      if (!equal(old, value))
        changes.push({ subject, change: "changed", name, before: show(old, value), after: show(value, old) });
    }
    for (const [name, old] of left.values())
      changes.push({ subject, change: "removed", name, before: show(old) });
  }
  return changes;
}
