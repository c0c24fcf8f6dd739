import { isCollection, isMap, isScalar } from "yaml";
import type { TextEdit } from "#schemas";
import { lineEnd, lineStart } from "../text-edits.ts";
import { entriesOf, type Collection, type Entry } from "./locate.ts";
import { isGroup, type YamlValue } from "./values.ts";
import {
  rewriteBlockText,
  writeBlockPair,
  writeBlockValue,
  writeFlowPair,
  writeInline,
  type BlockStyle,
} from "./write.ts";

function insertion(at: number, insert: string): TextEdit {
  return { from: at, to: at, insert };
}

function styleAt(text: string, offset: number): BlockStyle {
  const indent = " ".repeat(offset - lineStart(text, offset));
  const step = /^[^\s#].*:.*\n(?:\s*#.*\n)*( +)[^\s#]/m.exec(text)?.[1] ?? "  ";
  return { indent, step, spread: indent === "" };
}

/** Just after the ":" or the "-" that an entry's value follows. */
function afterSign(text: string, { key, from }: Entry): number {
  return key?.range ? text.indexOf(":", key.range[1]) + 1 : from + 1;
}

export function replaceValue(text: string, entry: Entry, value: YamlValue): TextEdit[] {
  const { holder, value: old, to } = entry;
  const start = old?.range?.[0] ?? to;
  const isEmpty = start >= to;
  const inline = writeInline(value, holder.flow === true, old);
  if (holder.flow)
    return [isEmpty ? insertion(to, `${old ? "" : ":"} ${inline}`) : { from: start, to, insert: inline }];

  const block = typeof value === "string" ? rewriteBlockText(text.slice(start, to), value) : undefined;
  if (block) return [{ from: start, to, insert: block }];

  const sign = afterSign(text, entry);
  const style = styleAt(text, entry.from);
  const wasFilled = !isEmpty && !(isCollection(old) && old.items.length === 0);
  const written =
    isGroup(value) && entry.key
      ? writeBlockValue(value, { ...style, spread: style.spread && !wasFilled })
      : ` ${inline}`;
  if (written.startsWith("\n")) {
    // The new lines go after any comment at the end of the key's line.
    return [{ from: sign, to, insert: "" }, insertion(lineEnd(text, to), written)];
  }
  if (isEmpty) return [insertion(sign, written)];
  if (isCollection(old) && !old.flow && entry.key) {
    return [insertion(sign, written), { from: lineStart(text, start) - 1, to, insert: "" }];
  }
  return [{ from: start, to, insert: isScalar(old) ? inline : written.slice(1) }];
}

/** Adds a key at the end of a map, or an item at the end of a list. The holder has at least one already. */
export function addEntry(text: string, holder: Collection, key: string, value: YamlValue): TextEdit[] {
  const last = entriesOf(text, holder).at(-1)!;
  const style = styleAt(text, last.from);
  if (holder.flow) {
    const written = isMap(holder) ? writeFlowPair(key, value) : writeInline(value, true);
    const hasOwnLine = text.slice(lineStart(text, last.from), last.from).trim() === "";
    const rest = /^ *(,?) *(?:#.*)?$/.exec(text.slice(last.to, lineEnd(text, last.to)));
    if (!hasOwnLine || !rest) return [insertion(last.to, `, ${written}`)];
    const line = insertion(lineEnd(text, last.to), `\n${style.indent}${written}${rest[1]}`);
    return rest[1] ? [line] : [insertion(last.to, ","), line];
  }
  const spread = style.spread || (isMap(last.value) && !last.value.flow);
  const line = isMap(holder)
    ? writeBlockPair(key, value, { ...style, spread })
    : `${style.indent}- ${writeInline(value, false)}`;
  const hasGapAbove = text.slice(0, lineStart(text, last.from)).endsWith("\n\n");
  return [insertion(lineEnd(text, last.to), `${hasGapAbove ? "\n" : ""}\n${line}`)];
}

/** Comments on lines of their own above the entry stay. */
export function removeEntry(text: string, entry: Entry, parent: Entry | undefined): TextEdit[] {
  const { holder, from, to } = entry;
  const all = entriesOf(text, holder);
  const index = all.findIndex((other) => other.from === from);
  const [previous, next] = [all[index - 1], all[index + 1]];
  const start = lineStart(text, from);
  const end = lineEnd(text, to);
  const hasOwnLines = text.slice(start, from).trim() === "" && /^\s*,?\s*(#.*)?$/.test(text.slice(to, end));
  if (hasOwnLines) {
    const lines = start > 0 ? { from: start - 1, to: end } : { from: 0, to: Math.min(end + 1, text.length) };
    const edits = [{ ...lines, insert: "" }];
    if (holder.flow || previous || next || !parent) return edits;
    return [insertion(afterSign(text, parent), isMap(holder) ? " {}" : " []"), ...edits];
  }
  const comma = /^\s*,[ ]*/.exec(text.slice(to))?.[0].length;
  if (next) return [{ from, to: comma ? to + comma : next.from, insert: "" }];
  if (previous && !text.slice(previous.to, from).includes("#"))
    return [{ from: previous.to, to, insert: "" }];
  return [
    { from, to: to + (comma ?? 0), insert: holder.flow ? "" : writeInline(isMap(holder) ? {} : [], true) },
  ];
}
