import { advice } from "#language";
import type { ProblemFix } from "#language";
import { CAST_FILE, PROJECT_FILE, isReservedName } from "#schemas";
import type { Change } from "#schemas";
import type { Declarations } from "../types.ts";

function append(file: string, text: string | undefined, lines: string): Change {
  if (text === undefined) return { kind: "create", file, text: lines };
  const lineBreak = text === "" || text.endsWith("\n") ? "" : "\n";
  return { kind: "edit", file, from: text.length, to: text.length, insert: lineBreak + lines };
}

export function addCharacterFix({ sources }: Declarations, id: string): ProblemFix[] {
  const title = `Add "${id}" to the cast`;
  if (isReservedName(id)) return [];
  if (/^[{[]/m.test(sources.cast ?? "")) return [advice(title)];
  const name = id.replace(/^./u, (letter) => letter.toUpperCase());
  return [{ title, edits: [], elsewhere: [append(CAST_FILE, sources.cast, `${id}:\n  name: ${name}\n`)] }];
}

/** `start` is YAML. */
export function addVariableFix(
  { sources }: Declarations,
  group: "variables" | "stats",
  name: string,
  start: string,
): ProblemFix[] {
  const title = `Add "${name}" to the project's ${group}`;
  const text = sources.project ?? "";
  const heading = new RegExp(`^${group}:(.*)\\n?(?=(?:\\s*(?:#.*)?\\n)*( *))`, "im").exec(text);
  if (isReservedName(name)) return [];
  if (!heading)
    return [
      { title, edits: [], elsewhere: [append(PROJECT_FILE, text, `${group}:\n  ${name}: ${start}\n`)] },
    ];
  if (!/^\s*(#.*)?$/.test(heading[1]!)) return [advice(title)];

  const at = heading.index + heading[0].trimEnd().length;
  const insert = `\n${heading[2] || "  "}${name}: ${start}`;
  return [{ title, edits: [], elsewhere: [{ kind: "edit", file: PROJECT_FILE, from: at, to: at, insert }] }];
}
