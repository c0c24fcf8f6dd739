import type { IRange, editor } from "monaco-editor";
import type { TextEdit } from "#schemas";
import { lineEdits } from "./line-edits.ts";
import type { Unsubscribe, Workspace } from "./workspace.ts";

const LINE_FEED = 0 satisfies editor.EndOfLineSequence.LF;
/** A longer change is a paste, a cut or a completion, and an undo step of its own. */
const LONGEST_KEYSTROKE = 4;

/** Monaco joins a longer list into one edit, which loses the caret and redraws all that lies between. */
const MOST_EDITS = 999;

function isKeystroke({ text, rangeLength }: editor.IModelContentChange): boolean {
  // An input method replaces the word that it is composing at each key.
  return Math.abs(text.trim().length - rangeLength) <= LONGEST_KEYSTROKE;
}

function rangeIn(model: editor.ITextModel, { from, to }: TextEdit): IRange {
  const start = model.getPositionAt(from);
  const end = model.getPositionAt(to);
  return {
    startLineNumber: start.lineNumber,
    startColumn: start.column,
    endLineNumber: end.lineNumber,
    endColumn: end.column,
  };
}

/**
 * Keeps a model and a file the same, until the model is disposed of or the result is called. The editor
 * must send undo and redo to the workspace. The model is the `source` of the edits that it makes.
 */
export function bindModel(workspace: Workspace, file: string, model: editor.ITextModel): Unsubscribe {
  let showing = false;
  let exists = false;

  function show(edits: TextEdit[]): void {
    showing = true;
    try {
      // From the end backwards, so that the earlier offsets still hold.
      for (let end = edits.length; end > 0; end -= MOST_EDITS) {
        const batch = edits.slice(Math.max(0, end - MOST_EDITS), end);
        model.applyEdits(batch.map((edit) => ({ range: rangeIn(model, edit), text: edit.insert })));
      }
    } finally {
      showing = false;
    }
  }

  function showFile(): void {
    const text = workspace.text(file);
    exists = text !== undefined;
    show(lineEdits(model.getValue(), text ?? ""));
  }

  // With any other line ending, the model's offsets would drift from the file's.
  model.setEOL(LINE_FEED);
  showFile();

  const typed = model.onDidChangeContent(({ changes }) => {
    if (showing) return;
    if (!exists) return queueMicrotask(showFile);
    // Monaco lists the changes from the end of the text backwards.
    const edits = changes.toReversed().map(({ rangeOffset, rangeLength, text }) => {
      return { kind: "edit", file, from: rangeOffset, to: rangeOffset + rangeLength, insert: text } as const;
    });
    workspace.apply(edits, { typing: changes.every(isKeystroke), source: model });
  });

  const stopListening = workspace.onChange((events, source) => {
    if (source === model) return;
    const event = events.find((candidate) => candidate.file === file);
    if (event?.kind === "edited") show(event.edits);
    else if (event) showFile();
  });

  const disposal = model.onWillDispose(unbind);
  function unbind(): void {
    typed.dispose();
    disposal.dispose();
    stopListening();
  }
  return unbind;
}
