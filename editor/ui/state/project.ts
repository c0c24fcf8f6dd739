import { useState, useSyncExternalStore } from "react";
import { shallow } from "zustand/shallow";
import { MapView } from "#schemas";
import type { Change, ProjectFiles } from "#schemas";
import type { SaveStatus, Unsubscribe, Workspace } from "#workspace";
import type { Pipeline, Snapshot } from "#pipeline";

export interface Project {
  workspace: Workspace;
  pipeline: Pipeline;
}

let open: Project | undefined;

/** A page has one project for its whole life, and it is compiled before any panel is shown. */
export function setProject(project: Project): void {
  open = project;
}

export function getProject(): Project {
  if (!open) throw new Error("No project is open.");
  return open;
}

/** False for someone who may only read or comment. It never changes while the page is open. */
export function canEdit(): boolean {
  return getProject().workspace.canEdit;
}

/** The latest compilation. It may be a keystroke behind the text: to edit, use `applyGesture`. */
export function getSnapshot(): Snapshot {
  return getProject().pipeline.snapshot;
}

const onSnapshot = (listener: () => void): Unsubscribe => getProject().pipeline.subscribe(listener);
const onFiles = (listener: () => void): Unsubscribe => getProject().workspace.onChange(listener);
const onStatus = (listener: () => void): Unsubscribe => getProject().workspace.onStatus(listener);

/** Returns a reader that keeps giving the same object for as long as what it reads is shallowly equal. */
function stabiliser<Value>(): (value: Value) => Value {
  let last: Value;
  return (value) => {
    // Comparing a Map entry by entry would cost more than the render that it saves.
    if (value instanceof Map || value instanceof MapView || !shallow(last, value)) last = value;
    return last;
  };
}

function useSelected<Value>(subscribe: typeof onSnapshot, read: () => Value): Value {
  const [keep] = useState(stabiliser<Value>);
  return useSyncExternalStore(subscribe, () => keep(read()));
}

/**
 * Renders again only when the selected part changes. A selector may build a flat array or object, which
 * is compared shallowly; derive anything deeper with useMemo. It runs after every compile: keep it cheap.
 */
export function useSnapshot<Value>(selector: (snapshot: Snapshot) => Value): Value {
  return useSelected(onSnapshot, () => selector(getSnapshot()));
}

/** As `useSnapshot`, for the files. The selector runs on every keystroke. */
export function useFiles<Value>(selector: (files: ProjectFiles) => Value): Value {
  return useSelected(onFiles, () => selector(getProject().workspace.files()));
}

export function useFileText(file: string | undefined): string | undefined {
  return useSyncExternalStore(onFiles, () => (file ? getProject().workspace.text(file) : undefined));
}

export function useSaveStatus(): SaveStatus {
  return useSelected(onStatus, () => getProject().workspace.status());
}

/** A snapshot and the very files that it was compiled from. */
export interface Current {
  snapshot: Snapshot;
  files: ProjectFiles;
}

/** Calls back at a moment when the snapshot's offsets match the text. */
export async function whenCurrent<Result>(read: (current: Current) => Result): Promise<Result> {
  const { workspace, pipeline } = getProject();
  while (pipeline.snapshot.version !== pipeline.version) await pipeline.settled();
  return read({ snapshot: pipeline.snapshot, files: workspace.files() });
}

/**
 * Applies a gesture as one undo step, and resolves when the snapshot includes it:
 *
 *   await applyGesture(({ snapshot, files }) => connect(snapshot, files, from, to));
 *
 * With `waits: false` it resolves as soon as the text has changed.
 * If `plan` is async (it asks the worker) and the text changes meanwhile, it is called again.
 */
export async function applyGesture(
  plan: (current: Current) => readonly Change[] | Promise<readonly Change[]>,
  { waits = true, ...options }: { typing?: boolean; step?: symbol; waits?: boolean } = {},
): Promise<void> {
  const { workspace, pipeline } = getProject();
  for (;;) {
    while (pipeline.snapshot.version !== pipeline.version) await pipeline.settled();
    const version = pipeline.version;
    const planned = plan({ snapshot: pipeline.snapshot, files: workspace.files() });
    const changes = planned instanceof Promise ? await planned : planned;
    if (pipeline.version !== version) continue;
    if (changes.length > 0) workspace.apply(changes, options);
    if (waits) await pipeline.settled();
    return;
  }
}
