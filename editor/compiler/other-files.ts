import { advice, limit, parseTable, placeProblems, problem, readRecords, syntax } from "#language";
import type { Problem } from "#language";
import {
  LAYOUT_FILE,
  NOT_UTF8,
  TOO_LARGE,
  TOO_MANY_LINES,
  TOO_MUCH_SCRIPT,
  TOO_MUCH_TEXT,
  TOO_MUCH_YAML,
  layoutRowSchema,
} from "#schemas";
import type { Diagnostic, ProjectFiles } from "#schemas";

function unreadableProblem(cause: string): Problem {
  const start = { from: 0, to: 0 };
  if (cause === TOO_LARGE || cause === TOO_MANY_LINES)
    return problem(limit(cause), start, [advice("Split it into several files")]);
  if ([TOO_MUCH_TEXT, TOO_MUCH_SCRIPT, TOO_MUCH_YAML].includes(cause))
    return problem(limit(cause), start, [advice("Move what the game does not use out of the project")]);
  const fix =
    cause === NOT_UTF8 ? "Open it in another editor, and save it as UTF-8" : "Correct it outside Scenewright";
  return problem(syntax(cause), start, [advice(fix)]);
}

export function checkUnreadable({ unreadable = new Map<string, string>() }: ProjectFiles): Diagnostic[] {
  return [...unreadable].flatMap(([file, cause]) => {
    return placeProblems([unreadableProblem(cause)], "", file);
  });
}

/** A node's position changes nothing in play, so a bad row does not stop a build. */
export function checkLayout(text = ""): Diagnostic[] {
  const { problems } = readRecords(parseTable(text, "node"), layoutRowSchema);
  return placeProblems(problems, text, LAYOUT_FILE).map((diagnostic) => ({
    ...diagnostic,
    severity: "warning",
  }));
}
