import type { Diagnostic, Severity } from "#schemas";
import { attempt } from "../kit/index.ts";
import { applyFix } from "../problems/actions.ts";
import { getSnapshot, whenCurrent } from "../state/index.ts";
import { fileOf } from "./models.ts";
import {
  MarkerSeverity,
  editor,
  languages,
  rangeIn,
  type CodeEditor,
  type IDisposable,
  type Model,
} from "./monaco.ts";
import { watchNearbyLines, type Lines } from "./nearby-lines.ts";

const RUN_FIX = "scenewright.fix";

const SEVERITIES: Record<Severity, MarkerSeverity> = {
  error: MarkerSeverity.Error,
  warning: MarkerSeverity.Warning,
  info: MarkerSeverity.Info,
};

/** An entry of the quick-fix menu. It edits the workspace, so it may reach any file and is one undo step. */
export function quickFix(title: string, run: () => unknown): languages.CodeAction {
  return { title, kind: "quickfix", command: { id: RUN_FIX, title, arguments: [run] } };
}

/** Setting markers closes the hover and the quick-fix menu, so the same ones are not set again. */
export function setMarkers(model: Model, owner: string, markers: editor.IMarkerData[]): void {
  const describe = (list: editor.IMarkerData[]): string =>
    list
      .map((marker) => [marker.startLineNumber, marker.startColumn, marker.endColumn, marker.message])
      .join();
  const shown = editor.getModelMarkers({ owner, resource: model.uri });
  if (describe(shown) !== describe(markers)) editor.setModelMarkers(model, owner, markers);
}

function problemsOn({ model, first, last }: Lines): Diagnostic[] {
  const file = fileOf(model);
  return getSnapshot().diagnostics.filter(
    ({ line, file: other }) => line >= first && line <= last && other === file,
  );
}

function markerFor(model: Model, problem: Diagnostic): editor.IMarkerData {
  const advice = problem.fixes.filter(({ changes }) => changes.length === 0).map(({ title }) => `${title}.`);
  const message = [problem.message, ...advice].join(" ");
  return Object.assign({ message, severity: SEVERITIES[problem.severity] }, rangeIn(model, problem));
}

function fixesOn(lines: Lines): languages.CodeAction[] {
  return problemsOn(lines).flatMap((problem) =>
    problem.fixes
      .filter(({ changes }) => changes.length > 0)
      .map((fix) => quickFix(fix.title, () => applyFix(problem, fix))),
  );
}

/** Underlines the compiler's problems and offers their fixes. */
export function showProblems(view: CodeEditor): IDisposable[] {
  return [
    watchNearbyLines(view, (lines) => {
      const markers = problemsOn(lines).map((problem) => markerFor(lines.model, problem));
      setMarkers(lines.model, "compiler", markers);
    }),
    editor.registerCommand(RUN_FIX, (_, run: () => unknown) => attempt(run)),
    languages.registerCodeActionProvider("*", {
      provideCodeActions: (model, { startLineNumber: first, endLineNumber: last }) =>
        whenCurrent(() => ({ actions: fixesOn({ model, first, last }), dispose() {} })),
    }),
  ];
}
