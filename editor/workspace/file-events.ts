import type * as Y from "yjs";
import type { TextEdit } from "#schemas";
import { addEdit } from "./line-edits.ts";
import type { ProjectDocument } from "./project-document.ts";
import type { FileEvent } from "./workspace.ts";

function editsOf(event: Y.YTextEvent): TextEdit[] {
  const edits: TextEdit[] = [];
  let offset = 0;
  for (const step of event.delta) {
    const to = offset + (step.retain ?? step.delete ?? 0);
    const insert = typeof step.insert === "string" ? step.insert : "";
    if (step.retain === undefined) addEdit(edits, { from: offset, to, insert });
    offset = to;
  }
  return edits;
}

function presentState(project: ProjectDocument, file: string): FileEvent {
  const text = project.text(file);
  if (text !== undefined) return { kind: "written", file, text };
  const version = project.assets.get(file);
  if (version !== undefined) return { kind: "asset", file, version };
  const cause = project.unreadable.get(file);
  return cause === undefined ? { kind: "removed", file } : { kind: "unreadable", file, cause };
}

/** Reports what each transaction did to the files, until the result is called. */
export function watchFiles(
  project: ProjectDocument,
  listener: (events: FileEvent[], origin: unknown) => void,
): () => void {
  const unwatch = new Map<string, () => void>();
  const edited = new Map<string, TextEdit[]>();
  const replaced = new Set<string>();

  function watchText(file: string): void {
    unwatch.get(file)?.();
    unwatch.delete(file);
    const text = project.shared(file);
    if (!text) return;
    const observer = (event: Y.YTextEvent): void => void edited.set(file, editsOf(event));
    text.observe(observer);
    unwatch.set(file, () => text.unobserve(observer));
  }

  for (const file of project.keys.keys()) watchText(file);
  const maps = [project.keys, project.assets, project.unreadable];
  const noteReplaced = (event: Y.YMapEvent<string>): void =>
    event.keysChanged.forEach((file: string) => replaced.add(file));
  for (const map of maps) map.observe(noteReplaced);

  const report = project.doc.on("afterTransaction", (transaction) => {
    const events: FileEvent[] = [];
    for (const [file, edits] of edited) {
      if (edits.length > 0 && !replaced.has(file)) events.push({ kind: "edited", file, edits });
    }
    for (const file of replaced) {
      watchText(file);
      events.push(presentState(project, file));
    }
    edited.clear();
    replaced.clear();
    if (events.length > 0) listener(events, transaction.origin);
  });

  return () => {
    project.doc.off("afterTransaction", report);
    for (const map of maps) map.unobserve(noteReplaced);
    unwatch.forEach((stop) => stop());
  };
}
