import { DIRECTIVES } from "#language";
import { STORY } from "./models.ts";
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

const BRANCHES = [...DIRECTIVES.values()].filter(({ hasBody }) => hasBody).map(({ name }) => name);
const OPENS_BODY = new RegExp(String.raw`^\s*(\*\s+\S|@(${BRANCHES.join("|")})\b)`, "i");

/** Monaco's own rules for Enter do nothing until it has coloured every line above, which takes seconds in a long file. */
function indentByEnter(view: CodeEditor): void {
  const breakLine = (): void => {
    const model = view.getModel();
    const [selection, ...others] = view.getSelections() ?? [];
    if (!model || !selection) return;
    const before = model.getLineContent(selection.startLineNumber).slice(0, selection.startColumn - 1);
    const opensBody = others.length === 0 && model.getLanguageId() === STORY && OPENS_BODY.test(before);
    const { insertSpaces, indentSize } = model.getOptions();
    const indent = /^\s*/.exec(before)![0] + (insertSpaces ? " ".repeat(indentSize) : "\t");
    view.trigger("keyboard", "type", { text: opensBody ? `\n${indent}` : "\n" });
  };
  view.addCommand(KeyCode.Enter, breakLine, "editorTextFocus && !editorReadonly && !codeActionMenuVisible");
}

/** Monaco tells a provider the same whether the writer asked, or typed a letter on a line that it has yet to colour. */
export const lastKey = { asksForSuggestions: false };

function noteRequests(view: CodeEditor): IDisposable {
  return view.onKeyDown(({ keyCode, ctrlKey, metaKey }) => {
    lastKey.asksForSuggestions =
      (ctrlKey || metaKey) && (keyCode === KeyCode.Space || keyCode === KeyCode.KeyI);
  });
}

export function bindKeys(view: CodeEditor): IDisposable[] {
  // First, because the later binding of a key wins.
  indentByEnter(view);
  return [...leaveByTab(view), ...acceptByEnter(view), noteRequests(view)];
}
