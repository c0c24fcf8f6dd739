import { OutgoingMessage } from "@hocuspocus/server";
import type { Document } from "@hocuspocus/server";
import * as Y from "yjs";

/** After passing on an edit, the server gathers others for this long. */
const GATHER = 25;

/**
 * Hocuspocus encodes and sends each edit for each tab, so its work grows with the square of the team. This
 * sends a lone edit at once, and a crowd's in batches. Call it before anything else listens to the document.
 */
export function broadcastInBatches(document: Document): void {
  let gathered: Uint8Array[] = [];
  let isGathering = false;

  function send(): void {
    isGathering = gathered.length > 0;
    if (!isGathering) return;
    const batch = new OutgoingMessage(document.name)
      .createSyncMessage()
      .writeUpdate(Y.mergeUpdates(gathered));
    const message = batch.toUint8Array();
    gathered = [];
    for (const connection of document.getConnections()) connection.send(message);
    setTimeout(send, GATHER).unref();
  }

  // Hocuspocus has no setting for this. Its own listener also stores the document, which the journal does here.
  document._observers.delete("update");
  document.on("update", (update) => {
    if (document.connections.size === 0) return;
    gathered.push(update);
    if (!isGathering) send();
  });
}
