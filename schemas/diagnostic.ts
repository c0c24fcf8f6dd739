import type { Change, Range } from "./change.ts";

export type Severity = "error" | "warning" | "info";

export interface Fix {
  /** An instruction without a full stop: `Change it to "deck"`. */
  title: string;
  /** Empty when the fix is advice that the writer has to carry out. */
  changes: Change[];
}

/** A range of a file, with the line and column where it starts. Both count from 1. */
export interface Place extends Range {
  file: string;
  line: number;
  column: number;
}

export interface Diagnostic extends Place {
  code: string;
  severity: Severity;
  message: string;
  fixes: Fix[];
  /** The id of the node that holds the place. */
  node?: string;
  /** An error that stops only the build for this target in this language. */
  stopsOnly?: { target: string; language: string };
}

/** A diagnostic before it has a place. */
export type Complaint = Pick<Diagnostic, "code" | "severity" | "message">;

/** Files by path. They are laid over a small project that has no problems of its own. */
export type ExampleFiles = Record<string, string>;

export interface DiagnosticKind {
  code: string;
  severity: Severity;
  /** One sentence for the reference page. */
  summary: string;
  /** The reference page shows the very text that the tests check. */
  example: { wrong: ExampleFiles; fixed: ExampleFiles };
}

export type DiagnosticMaker<Details> = ((details: Details) => Complaint) & { kind: DiagnosticKind };

export function defineDiagnostic<Details = void>(
  definition: DiagnosticKind & { message: (details: Details) => string },
): DiagnosticMaker<Details> {
  const { message, ...kind } = definition;
  const make = (details: Details): Complaint => ({
    code: kind.code,
    severity: kind.severity,
    message: message(details),
  });
  return Object.assign(make, { kind });
}
