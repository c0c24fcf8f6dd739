import type { Span } from "#vm";
import type { ReactNode } from "react";

/** One element for each span, which the typewriter relies on. */
export function Spans({ spans }: { spans: readonly Span[] }): ReactNode {
  return spans.map(({ text, italic, bold }, index) => (
    <span key={index} data-italic={italic} data-bold={bold}>
      {text}
    </span>
  ));
}
