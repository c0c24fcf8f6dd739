import { getPanels, getProject, getSnapshot, select, useSelection, type Selection } from "../state/index.ts";
import { fileOf, openModel } from "./models.ts";
import { Range, editor, rangeIn, type CodeEditor, type IDisposable } from "./monaco.ts";

const ORIGIN = "script";
const SHORT_PREAMBLE = 4;

function isPreview(origin: string): boolean {
  return origin === "preview" || getPanels("preview").some(({ id }) => id === origin);
}

/** Brings a scene's "==" line to the top. A remark above the file's first scene stays in view, whole. */
function topFor(view: CodeEditor, lineNumber: number): number {
  return lineNumber <= SHORT_PREAMBLE ? 0 : view.getTopForLineNumber(lineNumber) - 8;
}

/** Shows the selection's file and place in the editor, and makes the caret's line the selection. */
export function followSelection(view: CodeEditor): IDisposable[] {
  const { workspace, pipeline } = getProject();
  const viewStates = new Map<string, editor.ICodeEditorViewState | null>();
  let isFollowing = false;

  function showFile(wanted: string | undefined): void {
    const file = wanted !== undefined && workspace.text(wanted) !== undefined ? wanted : undefined;
    const shown = view.getModel();
    if (file === (shown ? fileOf(shown) : undefined)) return;
    if (shown) viewStates.set(fileOf(shown), view.saveViewState());
    view.setModel(file === undefined ? null : openModel(file));
    shown?.dispose();
    if (file !== undefined) view.restoreViewState(viewStates.get(file) ?? null);
  }

  function showPlace({ line, range, origin }: Selection): void {
    const model = view.getModel();
    if (!model || line === undefined) return;
    const lineNumber = Math.min(line, model.getLineCount());
    const lineEnd = { lineNumber, column: model.getLineMaxColumn(lineNumber) };
    let place = range ? rangeIn(model, range) : Range.fromPositions(lineEnd);
    // After an undo the writer types on, which would replace a highlighted range.
    if (origin === "history") place = place.collapseToEnd();
    view.setSelection(place);
    const isHead = !range && model.getLineContent(lineNumber).startsWith("==");
    if (isHead) view.setScrollTop(topFor(view, lineNumber), editor.ScrollType.Immediate);
    else view.revealRangeInCenterIfOutsideViewport(place, editor.ScrollType.Immediate);
  }

  function quietly(move: () => void): void {
    isFollowing = true;
    try {
      move();
    } finally {
      isFollowing = false;
    }
  }

  function show(selection: Selection): void {
    quietly(() => {
      showFile(selection.file);
      showPlace(selection);
    });
    // Colours the lines in sight now. Otherwise they flash plain, and redrawing them loses a hover.
    view.handleInitialized?.();
  }

  function follow(selection: Selection): void {
    // A game that plays on must not take the caret from under the writer's hands.
    if (selection.origin === ORIGIN || (view.hasTextFocus() && isPreview(selection.origin))) return;
    show(selection);
  }

  function selectCaret(): void {
    const model = view.getModel();
    if (isFollowing || !model || !view.hasWidgetFocus()) return;
    const file = fileOf(model);
    const line = view.getPosition()!.lineNumber;
    const now = useSelection.getState();
    const isSameLine = now.origin === ORIGIN && now.file === file && now.line === line;
    if (!isSameLine || now.nodes[0] !== getSnapshot().nodeAt(file, line)) select({ file, line }, ORIGIN);
  }

  show(useSelection.getState());
  const stops = [
    useSelection.subscribe(follow),
    // Typing on a "==" line changes which node holds the caret.
    pipeline.subscribe(() => useSelection.getState().origin === ORIGIN && selectCaret()),
    workspace.onChange((events) => {
      const { file } = useSelection.getState();
      const cameOrWent = events.some((event) => event.file === file && event.kind !== "edited");
      if (cameOrWent) quietly(() => showFile(file));
    }),
    () => showFile(undefined),
  ];
  return [view.onDidChangeCursorPosition(selectCaret), ...stops.map((dispose) => ({ dispose }))];
}
