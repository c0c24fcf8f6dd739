import { API } from "../protocol.ts";
import { request } from "../server-api.ts";
import type { ServerAddress } from "../server-api.ts";
import type { ProjectHistory } from "./history.ts";

/** The server takes a snapshot of its own copy, so `whenSent` has to wait until that has this tab's edits. */
export function serverHistory(server: ServerAddress, whenSent: () => Promise<void>): ProjectHistory {
  return {
    list: async () => (await request(server, API.history)).json(),
    read: async (id) => (await request(server, API.history, { query: { id } })).json(),
    async take(wanted) {
      await whenSent();
      await request(server, API.history, { method: "POST", body: JSON.stringify(wanted) });
    },
    async remove(id) {
      await request(server, API.history, { method: "DELETE", query: { id } });
    },
  };
}
