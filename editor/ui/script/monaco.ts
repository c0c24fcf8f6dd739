// The parts of Monaco that the script uses, and no others: each adds to the time that it takes to load.
import "monaco-editor/features/clipboard/register.js";
import "monaco-editor/features/codeAction/register.js";
import "monaco-editor/features/codicon/register.js";
import "monaco-editor/features/comment/register.js";
import "monaco-editor/features/find/register.js";
import "monaco-editor/features/folding/register.js";
import "monaco-editor/features/hover/register.js";
import "monaco-editor/features/linesOperations/register.js";
import "monaco-editor/features/multicursor/register.js";
import "monaco-editor/features/toggleTabFocusMode/register.js";
import "monaco-editor/features/wordOperations/register.js";
import "monaco-editor/editor/contrib/suggest/browser/suggestController.js";
import "monaco-editor/languages/definitions/yaml/register.js";
import { Range, type editor } from "monaco-editor/editor.js";
import type { Range as Offsets } from "#schemas";

export {
  Emitter,
  KeyCode,
  KeyMod,
  MarkerSeverity,
  Range,
  Uri,
  editor,
  languages,
} from "monaco-editor/editor.js";
export type { IDisposable, IPosition, IRange } from "monaco-editor/editor.js";

export type CodeEditor = editor.IStandaloneCodeEditor;
export type Model = editor.ITextModel;

globalThis.MonacoEnvironment = {
  getWorker: () => new Worker(new URL("./monaco-worker.ts", import.meta.url), { type: "module" }),
};

export function rangeIn(model: Model, { from, to }: Offsets): Range {
  return Range.fromPositions(model.getPositionAt(from), model.getPositionAt(to));
}
