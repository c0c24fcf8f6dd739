import { create } from "zustand";
import { COMMENTS_FILE, comparePaths } from "#schemas";
import { readThreads, type Thread, type Unsubscribe } from "#workspace";
import { countOf } from "../kit/index.ts";
import { getProject, whenCurrent, type LineNote, type Project, type ScriptLines } from "../state/index.ts";
import styles from "./comments.module.css";
import { locate, type Whereabouts } from "./locate.ts";

/** While people type, the list catches up this often. */
const REFRESH_AFTER = 250;

export interface PlacedThread extends Thread {
  at?: Whereabouts & { line: number; node?: string };
}

interface Threads {
  /** In the order of the story. */
  threads: PlacedThread[];
  openByNode: ReadonlyMap<string, number>;
  /** Lines of the comments file that are damaged or too new. */
  unread: number;
}

export const useThreads = create<Threads>(() => ({ threads: [], openByNode: new Map(), unread: 0 }));

let last = { text: "", ...readThreads("") };

function currentThreads(): typeof last {
  const text = getProject().workspace.text(COMMENTS_FILE) ?? "";
  if (text !== last.text) last = { text, ...readThreads(text) };
  return last;
}

function placeThreads(): void {
  const { workspace, pipeline } = getProject();
  const { snapshot } = pipeline;
  const { threads, unread } = currentThreads();
  const located = threads.map((thread) => ({ thread, at: locate(workspace, snapshot, thread.place) }));
  located.sort(
    ({ at: a }, { at: b }) => comparePaths(a?.file ?? "", b?.file ?? "") || (a?.from ?? 0) - (b?.from ?? 0),
  );

  const openByNode = new Map<string, number>();
  // In this order, each file's lines are counted once.
  let counted = { file: "", from: 0, line: 1 };
  const placed = located.map(({ thread, at }): PlacedThread => {
    if (!at) return thread;
    const start = counted.file === at.file ? counted : { from: 0, line: 1 };
    const line = start.line + workspace.text(at.file)!.slice(start.from, at.from).split("\n").length - 1;
    counted = { ...at, line };
    const node = snapshot.nodeAt(at.file, line);
    if (node !== undefined && thread.resolvedBy === undefined)
      openByNode.set(node, (openByNode.get(node) ?? 0) + 1);
    return { ...thread, at: { ...at, line, node } };
  });
  useThreads.setState({ threads: placed, openByNode, unread });
}

export function followThreads({ workspace }: Project): Unsubscribe {
  let isDue = false;
  function refreshAfter(delay: number): void {
    if (isDue || (workspace.text(COMMENTS_FILE) === undefined && last.text === "")) return;
    isDue = true;
    const refresh = (): void => {
      isDue = false;
      placeThreads();
    };
    setTimeout(() => void whenCurrent(refresh), delay);
  }
  refreshAfter(0);
  return workspace.onChange((events) =>
    refreshAfter(events.some(({ file }) => file === COMMENTS_FILE) ? 0 : REFRESH_AFTER),
  );
}

/** Marks the lines that have open comments. */
export function commentNotes({ snapshot, file }: ScriptLines): LineNote[] {
  // This runs at each key, so it passes over those that were last seen in another file.
  const elsewhere = new Set(
    useThreads
      .getState()
      .threads.filter(({ at }) => at && at.file !== file)
      .map(({ id }) => id),
  );
  const lines = new Map<number, { to: number; count: number }>();
  for (const { id, place, remarks, resolvedBy } of currentThreads().threads) {
    const at =
      resolvedBy !== undefined || elsewhere.has(id)
        ? undefined
        : locate(getProject().workspace, snapshot, place);
    if (at?.file !== file || at.isLost) continue;
    lines.set(at.from, { to: at.to, count: remarks.length + (lines.get(at.from)?.count ?? 0) });
  }
  return Array.from(lines, ([from, { to, count }]) => ({
    from,
    to,
    className: styles.marked,
    label: countOf(count, "comment"),
  }));
}
