import type { Document, YAMLError } from "yaml";
import type { Complaint } from "#schemas";
import { limit, syntax } from "./diagnostics.ts";
import { problem } from "./problem.ts";
import type { Problem } from "./tree.ts";

const NEEDS_QUOTES =
  "Text that starts with a sign, such as [, {, @, ! or a quotation mark, has to be in quotes as a whole.";

/** In a writer's words. Each is tried against the library's code and message. */
const CAUSES: [RegExp, string][] = [
  [/^TAB_AS_INDENT/, "YAML files are indented with spaces, not tabs."],
  [
    /^BLOCK_AS_IMPLICIT_KEY/,
    'This line has a second ": ". Put text with a colon in quotes, or check the indent.',
  ],
  [/^MULTILINE_IMPLICIT_KEY|Implicit map keys/, 'This line needs ": " between its name and its value.'],
  [/^MULTIPLE_DOCS/, 'Nothing after "---" would be read. Delete that line, or start it with "#".'],
  [/end with a \]/, 'A "[" before this place has no "]" to close it.'],
  [/end with a \}/, 'A "{" before this place has no "}" to close it.'],
  [/Missing closing/, "A quotation mark before this place is never closed."],
  [/^BAD_INDENT/, "This line's indent differs from that of the others in its group."],
  [/^BLOCK_IN_FLOW|Missing , /, "A comma is missing here, or text with a colon needs quotes."],
  [/Unexpected , /, "There is one comma too many here."],
  [/^BAD_DQ_ESCAPE/, "Between double quotes, a backslash has to be written twice."],
  [/^BAD_SCALAR_START|^TAG_RESOLVE_FAILED|at node end|Not a YAML token|on same line with key/, NEEDS_QUOTES],
];

function complaintOf({ code, message, pos }: YAMLError, text: string): Complaint {
  if (code === "RESOURCE_EXHAUSTION") return limit("Settings nest too deeply here.");
  const [line] = text.slice(text.lastIndexOf("\n", pos[0]) + 1).split("\n", 1);
  // It looks like any other space, so the library's complaint would make no sense to the writer.
  if (/(?:^ *|:)[\u00a0\u202f\u3000]/.test(line!))
    return syntax(
      "This line has a no-break or wide space where YAML needs an ordinary one. Type the space again.",
    );
  const [, cause] = CAUSES.find(([pattern]) => pattern.test(`${code} ${message}`)) ?? [];
  return syntax(cause ?? `This is not valid YAML: ${message}.`);
}

/** Some tools end a file with "---", and then nothing is lost. */
function isEmptyTail({ code, pos }: YAMLError, text: string): boolean {
  return (
    code === "MULTIPLE_DOCS" &&
    text
      .slice(pos[0])
      .split("\n")
      .every((line) => /^\s*(#|$)/.test(line.replace(/^(---|\.{3})/, "")))
  );
}

/** Later errors are mostly echoes of the first. */
export function firstYamlProblem({ errors, warnings }: Document, text: string): Problem | undefined {
  // To the library a word that starts with "!" is a tag, which it drops with only a warning.
  const error =
    errors.find((found) => !isEmptyTail(found, text)) ??
    warnings.find(({ code }) => code === "TAG_RESOLVE_FAILED");
  // It gives what is missing at the end a place past it.
  return (
    error &&
    problem(complaintOf(error, text), { from: error.pos[0], to: Math.min(error.pos[1], text.length) })
  );
}
