import type { Counting, Filter, Mark, Text } from "#schemas";
import { formatValue, linkExact, linkExpr } from "./evaluate.ts";
import type { Exact, Slots } from "./evaluate.ts";
import type { Span } from "./events.ts";
import type { Memory } from "./memory.ts";

type Style = Omit<Span, "text">;

/** The fewest digits that still give the same 32-bit number. */
function shorten(text: string): string {
  if (!/^-?\d+\.\d+$/.test(text)) return text;
  const exact = Math.fround(Number(text));
  let digits = 1;
  while (Math.fround(Number(exact.toPrecision(digits))) !== exact) digits++;
  return String(Number(exact.toPrecision(digits)));
}

const FILTERS: Record<Filter, (text: string) => string> = {
  cap: (text) => text.replace(/\p{L}/u, (letter) => letter.toUpperCase()),
  upper: (text) => text.toUpperCase(),
  lower: (text) => text.toLowerCase(),
  short: shorten,
};

export function applyFilters(text: string, filters: readonly Filter[]): string {
  return filters.reduce((result, filter) => FILTERS[filter](result), text);
}

export function categoryOf(number: number, { language, type }: Counting): Intl.LDMLPluralRule {
  // Rules go by the language alone, and Intl throws at some of what may follow it in a tag.
  const rules = new Intl.PluralRules(language.toLowerCase() === "pt-pt" ? language : language.split("-")[0], {
    type,
  });
  return rules.select(number);
}

function showValue(value: Exact, counting: Counting | undefined): string {
  if (!counting) return formatValue(value);
  const { forms } = counting;
  return (forms[categoryOf(Number(value), counting)] ?? forms.other).join(formatValue(value));
}

class SpanWriter {
  readonly spans: Span[] = [];
  private readonly style: Style = {};
  private isFresh = true;

  write(text: string): void {
    if (this.isFresh) this.spans.push({ text, ...this.style });
    else this.spans.at(-1)!.text += text;
    this.isFresh = false;
  }

  mark(mark: Mark): void {
    if (mark.mark === "br") return this.write("\n");
    this.isFresh = true;
    if (mark.mark === "i") this.style.italic = true;
    if (mark.mark === "/i") delete this.style.italic;
    if (mark.mark === "b") this.style.bold = true;
    if (mark.mark === "/b") delete this.style.bold;
    if (mark.mark === "speed") this.style.speed = mark.amount;
    if (mark.mark === "/speed") delete this.style.speed;
    if (mark.mark === "pause") {
      this.write("");
      this.spans.at(-1)!.pause = mark.amount;
    }
  }
}

function writeText(writer: SpanWriter, text: Text, memory: Memory, slots: Slots): void {
  for (const part of typeof text === "string" ? [text] : text) {
    if (typeof part === "string") writer.write(part);
    else if (part.kind === "mark") writer.mark(part);
    else if (part.kind === "if")
      writeText(writer, linkExpr(part.when, slots)(memory) ? part.yes : part.no, memory, slots);
    else
      writer.write(
        applyFilters(showValue(linkExact(part.value, slots)(memory), part.counting), part.filters),
      );
  }
}

/** Fills in a text's values. They go straight into spans, so they are never read as markup. */
export function renderText(text: Text, memory: Memory, slots: Slots): Span[] {
  if (typeof text === "string") return [{ text }];
  const writer = new SpanWriter();
  writeText(writer, text, memory, slots);
  return writer.spans;
}

export function plainText(spans: readonly Span[]): string {
  return spans.map((span) => span.text).join("");
}

/** Whether filling a text in can roll the dice or stop play, so that even a silent run has to. */
export function hasEffects(text: Text): boolean {
  return typeof text !== "string" && /"name":"random"|"operator":"(\/|div|%)"/.test(JSON.stringify(text));
}
