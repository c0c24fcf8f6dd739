/** The largest files that a project may hold, in bytes. */
export const TEXT_LIMIT = 64 * 2 ** 20;
export const ASSET_LIMIT = 200 * 2 ** 20;

export function describeLimit(bytes: number): string {
  return `${bytes / 2 ** 20} MB`;
}

export const LINE_COUNT_LIMIT = 1_000_000;

export const TOO_LARGE = `It is larger than ${describeLimit(TEXT_LIMIT)}.`;
export const TOO_MANY_LINES = `It has more than ${LINE_COUNT_LIMIT.toLocaleString("en")} lines.`;

/** It stops counting once it is past `most`. */
export function countLines(text: string, most = Infinity): number {
  let lines = 0;
  for (let start = 0; start < text.length && lines <= most; lines++)
    start = text.indexOf("\n", start) + 1 || text.length;
  return lines;
}

/** A short line costs far more memory than its bytes, so a file's size alone bounds nothing. */
export function hasTooManyLines(text: string): boolean {
  return text.length > LINE_COUNT_LIMIT && countLines(text, LINE_COUNT_LIMIT) > LINE_COUNT_LIMIT;
}

export const NOT_UTF8 = 'It is not UTF-8 text. Save it again with the encoding "UTF-8".';

export function withUnixLineEnds(text: string): string {
  return text.includes("\r") ? text.replaceAll(/\r\n?/g, "\n") : text;
}

/** A file's text as a project holds it, or undefined if the bytes are not UTF-8. */
export function decodeText(bytes: Uint8Array): string | undefined {
  try {
    return withUnixLineEnds(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch {
    return undefined;
  }
}

/** Whether a path names a place inside a project's folder on every system. */
export function staysInside(path: string): boolean {
  if (path.includes("\\") || path.includes("\0") || /^[a-z]:/i.test(path)) return false;
  return path.split("/").every((part) => part !== "" && part !== "." && part !== "..");
}
