import * as Y from "yjs";

// A milestone is how much of a document had been saved at some moment. A document that has not reached one
// was restored from a backup, and a tab that merged into it would write the later edits over the backup.

export function milestoneOf(doc: Y.Doc): string {
  return Array.from(Y.decodeStateVector(Y.encodeStateVector(doc)), (pair) => pair.join(":")).join();
}

export function hasReached(doc: Y.Doc, milestone: string): boolean {
  return [...milestone.matchAll(/(\d+):(\d+)/g)].every(
    ([, client, clock]) => Y.getState(doc.store, Number(client)) >= Number(clock),
  );
}
