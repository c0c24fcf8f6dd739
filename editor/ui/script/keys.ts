import { KeyCode, type CodeEditor, type IDisposable } from "./monaco.ts";

/** Tab indents, so Escape and then Tab leaves the script. */
function leaveByTab(view: CodeEditor): IDisposable[] {
  let isArmed = false;
  function arm(tabFocusMode: boolean): void {
    if (tabFocusMode !== isArmed) view.updateOptions({ tabFocusMode });
    isArmed = tabFocusMode;
  }
  return [
    view.onKeyDown(({ keyCode }) => {
      if (keyCode !== KeyCode.Tab && keyCode !== KeyCode.Shift) arm(keyCode === KeyCode.Escape);
    }),
    view.onDidBlurEditorText(() => arm(false)),
  ];
}

/** Enter starts a new line, unless the writer has just picked a suggestion with the arrows. */
function acceptByEnter(view: CodeEditor): IDisposable[] {
  const hasPicked = view.createContextKey<boolean>("hasPickedSuggestion", false);
  const accept = (): void => view.trigger("keyboard", "acceptSelectedSuggestion", {});
  view.addCommand(KeyCode.Enter, accept, "suggestWidgetVisible && hasPickedSuggestion");
  return [
    view.onKeyDown(({ keyCode }) => {
      if (keyCode !== KeyCode.Enter)
        hasPicked.set(keyCode === KeyCode.UpArrow || keyCode === KeyCode.DownArrow);
    }),
    view.onDidChangeModelContent(() => hasPicked.set(false)),
  ];
}

export function bindKeys(view: CodeEditor): IDisposable[] {
  return [...leaveByTab(view), ...acceptByEnter(view)];
}
