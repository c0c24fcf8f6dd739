import type { Document } from "@hocuspocus/server";
import * as Y from "yjs";
import type { Cluster } from "./cluster.ts";
import { Journal } from "./journal.ts";
import type { Room } from "./room.ts";
import type { Saver } from "./saver.ts";

/** How soon a server finds, in the journal, an edit that Redis did not bring it. */
const CATCH_UP_EVERY = 1000;

/** Passes edits and people between this server and the others at once. Gives a function that stops it. */
export async function relay(
  cluster: Cluster,
  document: Document,
  room: Room,
  saver: Saver,
): Promise<() => void> {
  const [edits, people] = await Promise.all([
    cluster.open(`edits:${document.name}`, (update) => Y.applyUpdate(document, update, cluster)),
    cluster.open(`people:${document.name}`, (list, server) => room.hear(server, JSON.parse(list.toString()))),
  ]);
  document.on("update", (update, origin) => {
    if (origin !== cluster && !(origin instanceof Journal)) edits.send(update);
  });
  room.announce = (list) => people.send(JSON.stringify(list));
  const timer = setInterval(() => {
    room.keepAlive();
    saver.saveWithin(0);
  }, CATCH_UP_EVERY);
  return () => {
    clearInterval(timer);
    edits.leave();
    people.leave();
  };
}
