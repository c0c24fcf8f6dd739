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

export function reportText(format: string, unconverted: Unconverted[], notes: string[]): string {
  const heading = "Not converted. Each stays in its script as a comment:";
  const list = unconverted.length > 0 ? ["", heading, ...unconverted.map(describeUnconverted)] : [];
  return `${[`Imported from ${format}.`, ...notes, ...list].join("\n")}\n`;
}
