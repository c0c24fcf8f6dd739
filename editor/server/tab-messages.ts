import { IncomingMessage, MessageType } from "@hocuspocus/server";
import type { Configuration, Document } from "@hocuspocus/server";
import { z } from "zod";
import type { Role } from "#schemas";
import { presence } from "#schemas/editor-state";
import { allows, hasReached } from "#workspace";
import type { SaveReport, TabRequest } from "#workspace";
import type { Room } from "./room.ts";
import type { Saver } from "./saver.ts";
import { parseLine } from "./state-folder.ts";

const tabRequest: z.ZodType<TabRequest> = z.union([z.object({ save: z.int() }), z.object({ presence })]);

/** Hocuspocus would also let any tab send the others a message that seems to be the server's. */
const ALLOWED = new Set([MessageType.Sync, MessageType.Stateless, MessageType.Auth, MessageType.CLOSE]);

/** What each connection is given when it is accepted. */
export interface TabContext {
  role: Role;
}

/** How Hocuspocus treats the messages of a document's tabs. */
export function tabHooks(document: Document, saver: Saver, room: Room): Partial<Configuration> {
  return {
    async onAuthenticate({ documentName, token: milestone, connectionConfig, context }) {
      // The tab may come from another server, with edits that this one has yet to read.
      if (!hasReached(document, milestone)) await new Promise((resolve) => saver.save(resolve));
      // Hocuspocus logs the message of a refusal, and a tab from an earlier document is no news.
      if (documentName !== document.name || !hasReached(document, milestone)) throw new Error();
      connectionConfig.readOnly = !allows((context as TabContext).role, "edit");
    },
    async beforeHandleMessage({ update }) {
      const message = new IncomingMessage(update);
      message.readVarString();
      if (!ALLOWED.has(message.readVarUint()))
        throw new Error("A tab sent a kind of message that is not allowed.");
    },
    async onStateless({ connection, payload }) {
      const request = tabRequest.safeParse(parseLine(payload)).data;
      if (!request) return;
      if ("presence" in request)
        return room.move(connection, request.presence, (connection.context as TabContext).role);
      saver.save((failure) =>
        connection.sendStateless(JSON.stringify({ ...request, failure } satisfies SaveReport)),
      );
    },
  };
}
