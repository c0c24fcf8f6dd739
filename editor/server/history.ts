import { snapshotRequest } from "#schemas/editor-state";
import { snapshotOf } from "#workspace";
import type { ProjectHistory } from "#workspace";
import { Refusal, requireRole } from "./access.ts";
import { readBody, sendJson } from "./exchange.ts";
import type { Exchange } from "./exchange.ts";
import { folderHistory } from "./history-folder.ts";
import type { HostedFolder } from "./hosted-folder.ts";
import { LIMITS } from "./limits.ts";
import { parseLine } from "./state-folder.ts";

const histories = new WeakMap<HostedFolder, ProjectHistory>();

/** Snapshots hold text that was deleted on purpose, so even reading them takes the right to edit. */
export async function handleHistory(exchange: Exchange): Promise<void> {
  const { request, response, address, visitor } = exchange;
  requireRole(visitor, "edit");
  const folder = await visitor.folder();
  const history = histories.get(folder) ?? folderHistory(folder.root, () => snapshotOf(folder.project));
  histories.set(folder, history);
  const id = address.searchParams.get("id");
  if (request.method === "GET") return sendJson(exchange, await (id ? history.read(id) : history.list()));

  const body = await readBody(exchange, LIMITS.form, "The request");
  const wanted = snapshotRequest.safeParse(parseLine(body.toString())).data;
  if (request.method === "DELETE" && id) await history.remove(id);
  else if (request.method === "POST" && wanted) await history.take(wanted);
  else throw new Refusal(400, "This is not a request about snapshots.");
  response.writeHead(204).end();
}
