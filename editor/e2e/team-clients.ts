import { WebSocket } from "ws";
import type { Workspace } from "#workspace";

/** Lets the editor's own workspace run in Node, as a tab with no page. Gives a function that undoes this. */
export function allowTabsInNode(): () => void {
  const before = { WebSocket: globalThis.WebSocket, warn: console.warn };
  Object.assign(globalThis, { WebSocket });
  // Node has no IndexedDB, which the workspace warns of and does without.
  console.warn = () => undefined;
  return () => {
    Object.assign(globalThis, { WebSocket: before.WebSocket });
    console.warn = before.warn;
  };
}

export function append(tab: Workspace, file: string, insert: string): void {
  const end = tab.text(file)?.length ?? 0;
  tab.apply([{ kind: "edit", file, from: end, to: end, insert }]);
}

/** Gives whether the edits so far came to be shown as saved, and not as failed. */
export function isSavedInTheEnd(tab: Workspace): Promise<boolean> {
  return new Promise((resolve) => {
    function check(): void {
      const { state } = tab.status();
      if (state === "saving") return;
      stop();
      resolve(state === "saved");
    }
    const stop = tab.onStatus(check);
    check();
  });
}
