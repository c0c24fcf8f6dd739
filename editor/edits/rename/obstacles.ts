import type { CompiledProject, Entry } from "#compiler";
import { allStatements, proseOf, walkProse } from "#language";
import { CAST_FILE, NAME_PATTERN, PROJECT_FILE, STRINGS_FILE, foldName } from "#schemas";
import type { Diagnostic, Range } from "#schemas";
import { splitMember } from "./members.ts";
import type { Named } from "./uses.ts";

const NAME = new RegExp(NAME_PATTERN, "gu");

function holds({ from, to }: Range, offset: number): boolean {
  return from <= offset && offset < to;
}

/** The compiler gives up on a line at its error, and on what is indented under a line that it cannot read. */
function hasUnreadUse({ tree, compiled, line: firstLine }: Entry, errorLine: number, id: string): boolean {
  const statement = allStatements(tree).find(({ line }) => firstLine + line === errorLine);
  const isBrokenHead = errorLine === firstLine && !tree.head && tree.source.startsWith("==");
  if (!statement && !isBrokenHead) return false;
  const from = statement?.from ?? 0;
  const to =
    statement?.kind === "broken" ? statement.end : (statement?.to ?? `${tree.source}\n`.indexOf("\n"));

  const understood: Range[] = [...compiled.references, ...tree.comments];
  for (const inner of allStatements(tree)) {
    walkProse(proseOf(inner)?.parts ?? [], (part) => part.kind === "words" && understood.push(part));
  }
  return [...tree.source.slice(from, to).matchAll(NAME)].some(
    ({ 0: word, index }) => foldName(word) === id && !understood.some((range) => holds(range, from + index)),
  );
}

function hidesUse({ entries }: CompiledProject, { file, from, line }: Diagnostic, id: string): boolean {
  const entry = entries.find((candidate) => holds(candidate, from) && candidate.file === file);
  return entry !== undefined && hasUnreadUse(entry, line, id);
}

function isObstacle(project: CompiledProject, error: Diagnostic, { kind, id }: Named): boolean {
  const { file, code } = error;
  if (project.isRefused || file === STRINGS_FILE || project.files.unreadable?.has(file)) return true;
  if (file === PROJECT_FILE || file === CAST_FILE) return project.declarations.isPartial;
  if (code === "duplicate-scene") return kind === "scene" && error.node === id;
  if (code === "limit") return true;
  if (/\.csv$/i.test(file)) return code === "syntax";
  return hidesUse(project, error, splitMember(id)[1]);
}

/** An error that would make a rename miss a use or lose line ids. Other errors do not stand in its way. */
export function findObstacle(project: CompiledProject, named: Named): Diagnostic | undefined {
  return project.diagnostics.find((found) => found.severity === "error" && isObstacle(project, found, named));
}
