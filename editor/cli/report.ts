import type { CompiledProject } from "#compiler";
import type { Diagnostic, ProjectFiles } from "#schemas";
import type { StoryPlace } from "#vm";
import { colors } from "./colors.ts";

const SEVERITY_COLORS = { error: colors.red, warning: colors.yellow, info: colors.blue };
/** A line of prose can be far wider than a terminal. */
const CONTEXT = 60;
const MOST_SHOWN = 200;

/** A project's text could otherwise move the cursor or retitle the terminal. */
export function printable(text: string): string {
  return text.replaceAll(/[^\P{Cc}\n\t]/gu, "\ufffd");
}

export function count(number: number, noun: string): string {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}

function excerpt({ from, to, line, column, severity }: Diagnostic, text: string): string[] {
  const lineBreak = text.indexOf("\n", from);
  const end = lineBreak < 0 ? text.length : lineBreak;
  const start = from - Math.min(column - 1, CONTEXT);
  const markEnd = Math.min(to, end, from + CONTEXT);
  const source = printable(text.slice(start, Math.min(end, markEnd + CONTEXT)));
  if (source.trim() === "") return [];
  // Wide characters take two cells, and a tab takes what the terminal gives it.
  const pad = (part: string, fill: string): string =>
    part
      .replaceAll(/\p{M}/gu, "")
      .replaceAll(/[^\t]/gu, (character) =>
        fill.repeat(/[\u2e80-\ud7a3\uff01-\uff60\p{Emoji_Presentation}]/u.test(character) ? 2 : 1),
      );
  const underline = pad(text.slice(from, markEnd).replaceAll("\t", " "), "^") || "^";
  return [
    `  ${colors.dim(`${line} |`)} ${source}`,
    `  ${colors.dim(`${" ".repeat(String(line).length)} |`)} ${pad(text.slice(start, from), " ")}${SEVERITY_COLORS[severity](underline)}`,
  ];
}

function formatDiagnostic(diagnostic: Diagnostic, files: ProjectFiles): string {
  const { file, line, column, severity, code, message, fixes } = diagnostic;
  const place = colors.bold(`${printable(file)}:${line}:${column}`);
  return [
    `${place} ${SEVERITY_COLORS[severity](severity)} ${colors.dim(code)}: ${printable(message)}`,
    ...excerpt(diagnostic, files.texts.get(file) ?? ""),
    ...fixes.map(
      ({ title }, index) => `  ${colors.green(index === 0 ? "fix:" : " or:")} ${printable(title)}`,
    ),
    "",
  ].join("\n");
}

/** When there are too many to show, errors come first. */
export function formatDiagnostics(diagnostics: readonly Diagnostic[], files: ProjectFiles): string {
  const isError = ({ severity }: Diagnostic): number => Number(severity === "error");
  const hidden = diagnostics.length - MOST_SHOWN;
  const shown =
    hidden > 0 ? diagnostics.toSorted((a, b) => isError(b) - isError(a)).slice(0, MOST_SHOWN) : diagnostics;
  const blocks = shown.map((diagnostic) => `${formatDiagnostic(diagnostic, files)}\n`);
  return (
    blocks.join("") + (hidden > 0 ? `… and ${count(hidden, "more problem")}; --json lists them all.\n\n` : "")
  );
}

export function diagnosticJson({ code, severity, file, line, column, message, fixes }: Diagnostic): object {
  return { code, severity, file, line, column, message, fixes: fixes.map(({ title }) => title) };
}

export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value)}\n`);
}

export function locate(project: CompiledProject, { node, at }: StoryPlace): { file: string; line: number } {
  const { file, line } = project.placeOf(node, at);
  return { file, line };
}
