import type { Named } from "#edits";
import type { Range } from "#schemas";
import { attempt, toast } from "../kit/index.ts";
import { getCommands, getParts, getSnapshot, runCommand } from "../state/index.ts";
import { nameAt, nameOfWord } from "./assist/name-at.ts";
import { setOpenScript } from "./caret.ts";
import { STORY, textOf } from "./models.ts";
import {
  KeyCode,
  KeyMod,
  editor,
  rangeIn,
  type CodeEditor,
  type IDisposable,
  type IPosition,
  type Model,
} from "./monaco.ts";
import { goToDefinition, renameNamed, showUses } from "./names.ts";

const NAME_ACTIONS = [
  { id: "definition", label: "Go to the definition", key: KeyCode.F12, run: goToDefinition },
  { id: "uses", label: "Find uses", key: KeyMod.Shift | KeyCode.F12, run: showUses },
  { id: "rename", label: "Rename everywhere…", key: KeyCode.F2, run: renameNamed },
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

function addLineCommands(view: CodeEditor): IDisposable[] {
  const ids = getParts().flatMap((part) => part.lineCommands ?? []);
  return getCommands()
    .filter(({ id }) => ids.includes(id))
    .map(({ id, title }) =>
      view.addAction({
        id,
        label: title,
        precondition: `editorLangId == ${STORY}`,
        contextMenuGroupId: "1_line",
        run: () => runCommand(id),
      }),
    );
}

/** The script's keys and its right-click menu, for the name and the line at the caret. */
export function addActions(view: CodeEditor): IDisposable[] {
  function nameAtCaret(): Named | undefined {
    const model = view.getModel();
    return model ? findName(model, view.getPosition()!) : undefined;
  }
  function runAction(id: string): void {
    // The palette has to hand the focus back first.
    requestAnimationFrame(() => {
      view.focus();
      view.trigger("command", id, undefined);
    });
  }
  setOpenScript({ nameAtCaret, runAction });

  const nameActions = NAME_ACTIONS.map(({ id, label, key, run }, contextMenuOrder) =>
    view.addAction({
      id,
      label,
      keybindings: [key],
      contextMenuGroupId: "navigation",
      contextMenuOrder,
      run() {
        const named = nameAtCaret();
        if (named) attempt(() => run(named));
        else toast("Put the caret on the name of a scene, a variable or a character first.");
      },
    }),
  );
  const fix = view.addAction({
    id: "fix",
    label: "Fix this problem…",
    precondition: "hasProblemAtCaret",
    contextMenuGroupId: "navigation",
    contextMenuOrder: -1,
    run: () => runAction("editor.action.quickFix"),
  });
  const hasProblem = view.createContextKey<boolean>("hasProblemAtCaret", false);
  const beforeMenu = view.onMouseDown(({ target: { position } }) => {
    const markers = editor.getModelMarkers({ resource: view.getModel()?.uri });
    hasProblem.set(markers.some(({ startLineNumber }) => startLineNumber === position?.lineNumber));
  });
  const forget = { dispose: () => setOpenScript(undefined) };
  return [...nameActions, fix, beforeMenu, ...addLineCommands(view), ...linkNames(view), forget];
}
