import type { Entry } from "#compiler";
import type { Statement } from "#language";
import { foldName } from "#schemas";
import type { Subject } from "./types.ts";

/** One line of a scene, as it is compared. */
export interface Beat {
  subject: Subject;
  text: string;
  /** The text without its `@if`. */
  bare: string;
  /** How many options and branches it lies under. */
  depth: number;
  line: number;
}

function subjectOf(statement: Statement): Subject {
  if (statement.kind === "option" || statement.kind === "jump") return statement.kind;
  if (statement.kind !== "directive") return "line";
  const { name, role, hasBody } = statement.directive;
  if (hasBody || name === "when") return "condition";
  if (name === "set") return "effect";
  return role === "header" ? "detail" : "direction";
}

/** `newNames` spells each jump as it is spelled now, so that a rename is one change and not one for each jump. */
export function beatsOf({ tree, line }: Entry, newNames?: ReadonlyMap<string, string>): Beat[] {
  const { source } = tree;
  const beats: Beat[] = tree.comments.map(({ from, to, line: at }) => {
    const text = source.slice(from, to);
    return { subject: "note", text, bare: text, depth: 0, line: line + at };
  });
  function add(statement: Statement, depth: number): void {
    let text = source.slice(statement.from, statement.to);
    const guard = statement.modifiers.find(({ kind }) => kind === "if");
    if (statement.kind === "jump") {
      const { text: target } = statement.target;
      text = text.replace(target, newNames?.get(foldName(target)) ?? target);
    }
    const bare = guard ? text.replace(source.slice(guard.from, guard.to), "") : text;
    beats.push({
      subject: subjectOf(statement),
      text,
      bare: bare.replaceAll(/\s+/g, " ").trim(),
      depth,
      line: line + statement.line,
    });
    for (const inner of statement.body) add(inner, depth + 1);
  }
  for (const statement of [...tree.header, ...tree.body]) add(statement, 0);
  return beats.sort((a, b) => a.line - b.line);
}
