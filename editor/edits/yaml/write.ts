import { isScalar, stringify } from "yaml";
import { isGroup, type YamlValue } from "./values.ts";

const LONGEST_LINE = 100;
const ONE_LINE = { lineWidth: 0, blockQuote: false } as const;

function writeText(text: string, inFlow: boolean, replaced: unknown): string {
  const style = isScalar(replaced) ? replaced.type : undefined;
  if (style === "QUOTE_DOUBLE" || /[\p{Cc}\u2028\u2029]/u.test(text)) return JSON.stringify(text);
  if (style === "QUOTE_SINGLE") return `'${text.replaceAll("'", "''")}'`;
  if (inFlow && /[,[\]{}]/.test(text)) return JSON.stringify(text);
  const written = stringify(text, ONE_LINE).replace(/\n$/, "");
  return written.includes("\n") ? JSON.stringify(text) : written;
}

/** A value on one line. Text keeps the kind of quotation marks that the node it replaces had. */
export function writeInline(value: YamlValue, inFlow: boolean, replaced?: unknown): string {
  if (typeof value === "string") return writeText(value, inFlow, replaced);
  if (Array.isArray(value)) return `[${value.map((item) => writeInline(item, true)).join(", ")}]`;
  if (!isGroup(value)) return String(value);
  const pairs = Object.entries(value).map(([key, inner]) => writeFlowPair(key, inner));
  return pairs.length === 0 ? "{}" : `{ ${pairs.join(", ")} }`;
}

export function writeFlowPair(key: string, value: YamlValue): string {
  return `${writeInline(key, true)}: ${writeInline(value, true)}`;
}

export interface BlockStyle {
  /** Of the key's own line. */
  indent: string;
  step: string;
  /** A group gets a line for each of its keys, even if it would fit on one. */
  spread: boolean;
}

/** What follows "key:" in block style, starting with a space or a line break. */
export function writeBlockValue(value: YamlValue, { indent, step, spread }: BlockStyle): string {
  const inline = writeInline(value, false);
  const fits = indent.length + inline.length < LONGEST_LINE;
  const inner = { indent: indent + step, step, spread: false };
  if (Array.isArray(value) && !fits) {
    return value.map((item) => `\n${inner.indent}- ${writeInline(item, false)}`).join("");
  }
  if (!isGroup(value) || inline === "{}" || (fits && !spread)) return ` ${inline}`;
  return Object.entries(value)
    .map(([key, item]) => `\n${writeBlockPair(key, item, inner)}`)
    .join("");
}

export function writeBlockPair(key: string, value: YamlValue, style: BlockStyle): string {
  return `${style.indent}${writeInline(key, false)}:${writeBlockValue(value, style)}`;
}

/** Text that was written under a "|" or a ">" stays so, with its indent and any comment, if the new text can be. */
export function rewriteBlockText(old: string, text: string): string | undefined {
  const [, sign, comment, indent] = /^([|>])[-+]?((?: .*)?)\n+( +)/.exec(old) ?? [];
  if (!indent || !/^\S(?:.*\S)?(?:\n+\S(?:.*\S)?)*$/.test(text) || /[^\P{Cc}\n]/u.test(text))
    return undefined;
  const style = sign === "|" ? "BLOCK_LITERAL" : "BLOCK_FOLDED";
  const written = stringify([text], {
    defaultStringType: style,
    blockQuote: sign === "|" ? "literal" : "folded",
    lineWidth: LONGEST_LINE,
  }).trimEnd();
  const [head = "", ...lines] = written.split("\n").map((line) => line.slice("- ".length));
  return [head + comment, ...lines.map((line) => line && indent + line)].join("\n");
}
