import type { Span } from "#vm";

/** At `time` milliseconds, the text shows up to `offset` UTF-16 units into the span at index `span`. */
export interface RevealStep {
  time: number;
  span: number;
  offset: number;
}

const graphemes = new Intl.Segmenter(undefined, { granularity: "grapheme" });

/** How many characters' time the reader gets after a grapheme. "3.14" and "…!" pause only where they end. */
function beatAfter(grapheme: string, following: string): number {
  if (/[。！？]/.test(grapheme)) return 9;
  if (/[、，；：—]/.test(grapheme)) return 4;
  if (!/^[\s"'”’»)]/.test(following)) return 0;
  if (/[.!?…؟।]/.test(grapheme)) return 9;
  return /[,;:،]/.test(grapheme) ? 4 : 0;
}

/** When each whole grapheme of a line appears, at a speed in characters a second. */
export function revealSteps(spans: readonly Span[], speed: number): RevealStep[] {
  const steps: RevealStep[] = [];
  let time = 0;
  for (const [span, { text, pause = 0, speed: factor = 1 }] of spans.entries()) {
    const interval = 1000 / (speed * Math.max(factor, 0.01));
    time += pause;
    if (text === "") steps.push({ time, span, offset: 0 });
    for (const { segment, index } of graphemes.segment(text)) {
      const offset = index + segment.length;
      steps.push({ time, span, offset });
      const following = text[offset] ?? spans[span + 1]?.text[0] ?? "";
      time += interval * (1 + beatAfter(segment, following));
    }
  }
  return steps;
}
