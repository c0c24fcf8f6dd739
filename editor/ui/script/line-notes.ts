import { getParts, getSnapshot, type LineNote } from "../state/index.ts";
import { STORY, fileOf, textOf } from "./models.ts";
import { editor, rangeIn, type CodeEditor, type IDisposable, type Model } from "./monaco.ts";
import { watchNearbyLines } from "./nearby-lines.ts";

function decorationFor(model: Model, note: LineNote): editor.IModelDeltaDecoration {
  const { className, label, tone = "neutral" } = note;
  const after =
    label === undefined
      ? undefined
      : {
          content: label,
          inlineClassName: `script-note script-note-${tone}`,
          inlineClassNameAffectsLetterSpacing: true,
          cursorStops: editor.InjectedTextCursorStops.Left,
        };
  return {
    range: rangeIn(model, note),
    options: { inlineClassName: className, after, showIfCollapsed: true },
  };
}

/** Shows what the editor's parts have to say about the lines in sight. */
export function showLineNotes(view: CodeEditor): IDisposable[] {
  const sources = getParts().flatMap((part) => part.lineNotes ?? []);
  if (sources.length === 0) return [];
  const decorations = view.createDecorationsCollection();
  const watcher = watchNearbyLines(view, ({ model, first, last }) => {
    if (model.getLanguageId() !== STORY) return;
    const lines = { snapshot: getSnapshot(), file: fileOf(model), text: textOf(model), first, last };
    decorations.set(sources.flatMap((source) => source(lines)).map((note) => decorationFor(model, note)));
  });
  return [watcher];
}
