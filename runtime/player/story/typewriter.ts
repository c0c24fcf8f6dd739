import { revealSteps } from "#game";
import type { Span } from "#vm";

/**
 * Reveals the spans inside an element, and returns a function that stops. The whole line is in the page
 * from the start, with a highlight hiding the rest of it: words never jump to the next row, joined
 * scripts keep their shapes, and a screen reader hears the line once.
 */
export function typewrite(
  element: HTMLElement,
  spans: readonly Span[],
  speed: number,
  done: () => void,
): () => void {
  const steps = "highlights" in CSS ? revealSteps(spans, speed) : [];
  if (steps.length === 0) {
    done();
    return () => undefined;
  }

  const untyped = new Range();
  untyped.selectNodeContents(element);
  const start = performance.now();
  let next = 0;
  let frame = 0;
  const tick = (): void => {
    for (; next < steps.length && steps[next]!.time <= performance.now() - start; next++) {
      const { span, offset } = steps[next]!;
      const text = element.children[span]?.firstChild;
      if (text) untyped.setStart(text, offset);
    }
    CSS.highlights.set("untyped", new Highlight(untyped));
    if (next < steps.length) frame = requestAnimationFrame(tick);
    else done();
  };
  tick();
  return () => {
    cancelAnimationFrame(frame);
    CSS.highlights.delete("untyped");
  };
}
