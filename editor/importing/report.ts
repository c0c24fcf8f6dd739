import type { Excerpt } from "./model.ts";
import type { Unconverted } from "./write/project.ts";

export const REPORT_FILE = "import-report.txt";

const LONGEST_EXCERPT = 80;

/** The start of its source, on one line. */
export function excerptOf({ origin }: Unconverted): string {
  const text = origin.source
    .trim()
    .slice(0, 2 * LONGEST_EXCERPT)
    .replaceAll(/\s+/g, " ");
  return text.length > LONGEST_EXCERPT ? `${text.slice(0, LONGEST_EXCERPT - 1)}…` : text;
}

export function describeUnconverted(item: Unconverted): string {
  const { file, line, origin } = item;
  return `${file}:${line} ${excerptOf(item)}${origin.file && ` (from ${origin.file}:${origin.line})`}`;
}

export function leftOutNote({ length }: Excerpt[]): string[] {
  if (length === 0) return [];
  const lines =
    length === 1 ? "1 line of the source has" : `${length.toLocaleString("en")} lines of the source have`;
  return [`${lines} words with no place in the project. ${REPORT_FILE} keeps them.`];
}

function section(heading: string, lines: string[]): string[] {
  return lines.length > 0 ? ["", heading, ...lines] : [];
}

export function reportText(
  format: string,
  notes: string[],
  unconverted: Unconverted[],
  leftOut: Excerpt[],
): string {
  const lines = [
    `Imported from ${format}.`,
    ...notes,
    ...section("Not converted. Each stays in its script as a comment:", unconverted.map(describeUnconverted)),
    ...section(
      "Some words of these lines are only here:",
      leftOut.map(({ file, line, text }) => `${file}:${line} ${text}`),
    ),
  ];
  return `${lines.join("\n")}\n`;
}
