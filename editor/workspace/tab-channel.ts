import * as Y from "yjs";

type TabMessage =
  /** A tab has opened the project, and has this much of it. */
  { kind: "joined" | "welcomed"; state: Uint8Array } | { kind: "update"; update: Uint8Array };

/** Keeps a document in step with the other tabs that have it open. Returns a function that stops it. */
export function joinTabs(id: string, doc: Y.Doc): () => void {
  const channel = new BroadcastChannel(`scenewright-${id}`);
  const send = (message: TabMessage): void => channel.postMessage(message);

  function forward(update: Uint8Array, origin: unknown): void {
    if (origin !== channel) send({ kind: "update", update });
  }

  channel.addEventListener("message", ({ data }: MessageEvent<TabMessage>) => {
    if (data.kind === "update") return Y.applyUpdate(doc, data.update, channel);
    send({ kind: "update", update: Y.encodeStateAsUpdate(doc, data.state) });
    if (data.kind === "joined") send({ kind: "welcomed", state: Y.encodeStateVector(doc) });
  });
  doc.on("update", forward);
  send({ kind: "joined", state: Y.encodeStateVector(doc) });

  return () => {
    doc.off("update", forward);
    channel.close();
  };
}
