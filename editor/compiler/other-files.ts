import { advice, parseTable, placeProblems, problem, readRecords, syntax } from "#language";
import { LAYOUT_FILE, layoutRowSchema } from "#schemas";
import type { Diagnostic, ProjectFiles } from "#schemas";

export function checkUnreadable({ unreadable = new Map<string, string>() }: ProjectFiles): Diagnostic[] {
  return [...unreadable].flatMap(([file, cause]) => {
    const fix = advice("Correct it in another editor, and save it as UTF-8");
    return placeProblems([problem(syntax(cause), { from: 0, to: 0 }, [fix])], "", file);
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
