import type { Person } from "#workspace";
import { fileOf } from "../script/models.ts";
import { editor, rangeIn, type CodeEditor, type IDisposable, type Model } from "../script/monaco.ts";
import { getProject } from "../state/index.ts";
import { colorOf, useOthers } from "./people.ts";
import styles from "./team.module.css";

/** The two ends of someone's selection, if it is in this model's file. */
function selectionIn(model: Model, { caret = ["", ""] }: Person): number[] | undefined {
  const ends = caret.map((anchor) => getProject().workspace.findAnchor(anchor));
  return ends.every((end) => end?.file === fileOf(model)) ? ends.map((end) => end!.offset) : undefined;
}

function caretWidget(model: Model, { id, name }: Person, offset: number): editor.IContentWidget {
  const element = document.createElement("div");
  element.className = styles.caret!;
  element.dataset.caret = name;
  element.style.setProperty("--person", colorOf(name));
  const position = {
    position: model.getPositionAt(offset),
    preference: [editor.ContentWidgetPositionPreference.EXACT],
  };
  return { getId: () => `caret ${id}`, getDomNode: () => element, getPosition: () => position };
}

/** Shows the others' carets and selections in the script, and this writer's to them. */
export function shareCarets(view: CodeEditor): IDisposable[] {
  const { workspace } = getProject();
  const { people } = workspace;
  if (!people) return [];
  const selections = view.createDecorationsCollection();
  let widgets: editor.IContentWidget[] = [];
  let frame: number | undefined;

  function showOwn(model: Model): void {
    const selection = view.getSelection();
    if (!selection) return;
    const [start, end] = [selection.getSelectionStart(), selection.getPosition()].map((position) =>
      workspace.anchorAt(fileOf(model), model.getOffsetAt(position)),
    );
    people?.show({ caret: [start!, end!] });
  }

  function showOthers(model: Model): void {
    const present = useOthers.getState().flatMap((person) => {
      const [start, end] = selectionIn(model, person) ?? [];
      return start === undefined || end === undefined ? [] : [{ person, start, end }];
    });
    widgets = present.map(({ person, end }) => caretWidget(model, person, end));
    for (const widget of widgets) view.addContentWidget(widget);
    const options = { className: styles.selection };
    selections.set(
      present.map(({ start, end }) => ({ range: rangeIn(model, { from: start, to: end }), options })),
    );
  }

  function update(): void {
    frame = undefined;
    for (const widget of widgets.splice(0)) view.removeContentWidget(widget);
    const model = view.getModel();
    if (!model) return people?.show({ caret: undefined });
    showOwn(model);
    showOthers(model);
  }

  // Monaco reports a move in the middle of an edit, before the workspace has heard of that edit.
  const updateSoon = (): void => void (frame ??= requestAnimationFrame(update));
  updateSoon();
  return [
    view.onDidChangeCursorSelection(updateSoon),
    view.onDidChangeModel(updateSoon),
    view.onDidChangeModelContent(updateSoon),
    { dispose: useOthers.subscribe(updateSoon) },
    {
      dispose() {
        cancelAnimationFrame(frame ?? 0);
        people.show({ caret: undefined });
      },
    },
  ];
}
