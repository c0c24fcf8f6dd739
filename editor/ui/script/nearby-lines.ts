import { getProject } from "../state/index.ts";
import type { CodeEditor, IDisposable, Model } from "./monaco.ts";

/** Lines of the open file, counted from 1. */
export interface Lines {
  model: Model;
  first: number;
  last: number;
}

const MARGIN = 60;

/**
 * Calls back with the lines in and around sight, after each compile and when they scroll. The snapshot's
 * offsets match the text during the call. Marking only these lines costs the same in a file of any length.
 */
export function watchNearbyLines(
  view: CodeEditor,
  show: (lines: Lines) => void,
): IDisposable & { refresh(): void } {
  const { pipeline } = getProject();
  let shown: Lines | undefined;

  function inSight(): Lines | undefined {
    const model = view.getModel();
    const ranges = view.getVisibleRanges();
    if (!model || !ranges[0]) return undefined;
    return { model, first: ranges[0].startLineNumber, last: ranges.at(-1)!.endLineNumber };
  }

  function refresh(): void {
    const seen = pipeline.snapshot.version === pipeline.version ? inSight() : undefined;
    shown = seen && {
      model: seen.model,
      first: Math.max(1, seen.first - MARGIN),
      last: Math.min(seen.model.getLineCount(), seen.last + MARGIN),
    };
    if (shown) show(shown);
  }

  function refreshIfMoved(): void {
    const seen = inSight();
    if (!seen || seen.model !== shown?.model || seen.first < shown.first || seen.last > shown.last) refresh();
  }

  // Monaco reports a scroll in the middle of an edit, before the workspace has heard of that edit.
  const later = (): void => queueMicrotask(refreshIfMoved);
  const listeners = [
    view.onDidScrollChange(later),
    view.onDidChangeModel(later),
    view.onDidChangeHiddenAreas(later),
    { dispose: pipeline.subscribe(refresh) },
  ];
  later();
  return { refresh, dispose: () => listeners.forEach((listener) => listener.dispose()) };
}
