import type { Named } from "#edits";
import type { Range } from "#schemas";
import { attempt, toast } from "../kit/index.ts";
import { getSnapshot } from "../state/index.ts";
import { nameAt, nameOfWord } from "./assist/name-at.ts";
import { setOpenScript } from "./caret.ts";
import type { Folding } from "./folding.ts";
import { STORY, textOf } from "./models.ts";
import {
  KeyCode,
  KeyMod,
  Range as MonacoRange,
  editor,
  rangeIn,
  type CodeEditor,
  type IDisposable,
  type IPosition,
  type Model,
} from "./monaco.ts";
import { goToDefinition, renameNamed, showUses } from "./names.ts";

const NAME_ACTIONS = [
  { id: "definition", key: KeyCode.F12, run: goToDefinition },
  { id: "uses", key: KeyMod.Shift | KeyCode.F12, run: showUses },
  { id: "rename", key: KeyCode.F2, run: renameNamed },
];

function findName(model: Model, position: IPosition): (Named & Range) | undefined {
  const offset = model.getOffsetAt(position);
  if (model.getLanguageId() === STORY) return nameAt(textOf(model), offset, getSnapshot().declarations);
  const word = model.getWordAtPosition(position);
  const named = word && nameOfWord(word.word, getSnapshot());
  if (!named) return undefined;
  const from = offset - position.column + word.startColumn;
  return { ...named, from, to: from + word.word.length };
}

/** With Ctrl or ⌘ held, a name is a link to its definition. */
function linkNames(view: CodeEditor): IDisposable[] {
  const underline = view.createDecorationsCollection();
  function linkAt({ event, target }: editor.IEditorMouseEvent): (Named & Range) | undefined {
    const isLink = (event.ctrlKey || event.metaKey) && target.type === editor.MouseTargetType.CONTENT_TEXT;
    return isLink ? findName(view.getModel()!, target.position) : undefined;
  }
  return [
    view.onMouseMove((event) => {
      const link = linkAt(event);
      const options = { inlineClassName: "script-link" };
      underline.set(link ? [{ range: rangeIn(view.getModel()!, link), options }] : []);
    }),
    view.onKeyUp(() => underline.clear()),
    view.onMouseUp((event) => {
      const link = event.event.leftButton && view.getSelection()?.isEmpty() ? linkAt(event) : undefined;
      if (link) attempt(() => goToDefinition(link));
    }),
  ];
}

/** The right-click menu acts on the caret, so a click outside the selection moves that first. */
function moveCaretForMenu(view: CodeEditor): IDisposable {
  return view.onContextMenu(({ target: { type, position } }) => {
    const isOnPage =
      type === editor.MouseTargetType.CONTENT_TEXT || type === editor.MouseTargetType.CONTENT_EMPTY;
    view.focus();
    if (isOnPage && !view.getSelection()?.containsPosition(position)) view.setPosition(position);
  });
}

/** Gives the keys, the mouse and the editor's commands what is at the caret. */
export function addActions(view: CodeEditor, folding: Folding): IDisposable[] {
  function nameAtCaret(): Named | undefined {
    const model = view.getModel();
    return model ? findName(model, view.getPosition()!) : undefined;
  }
  function hasProblemAtCaret(): boolean {
    const markers = editor.getModelMarkers({ resource: view.getModel()?.uri });
    return markers.some((marker) => MonacoRange.containsPosition(marker, view.getPosition()!));
  }
  function runAction(id: string): void {
    // The palette has to hand the focus back first.
    requestAnimationFrame(() => {
      view.focus();
      if (id === "editor.foldAll") folding.coverWholeFile();
      view.trigger("command", id, undefined);
    });
  }
  setOpenScript({ nameAtCaret, hasProblemAtCaret, runAction });

  const keys = NAME_ACTIONS.map(({ id, key, run }) =>
    view.addAction({
      id,
      label: id,
      keybindings: [key],
      run() {
        const named = nameAtCaret();
        if (named) attempt(() => run(named));
        else toast("Put the caret on the name of a scene, a variable or a character first.");
      },
    }),
  );
  return [...keys, moveCaretForMenu(view), ...linkNames(view), { dispose: () => setOpenScript(undefined) }];
}
