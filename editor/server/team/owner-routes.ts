import { messageOf } from "#schemas";
import { storedLink } from "#schemas/editor-state";
import { API, projectFromZip } from "#workspace";
import type { Invitation } from "#workspace";
import { Refusal, requireRole } from "../access.ts";
import { readBody, sendJson } from "../exchange.ts";
import type { Exchange, Handler } from "../exchange.ts";
import { LIMITS } from "../limits.ts";
import { parseLine } from "../state-folder.ts";
import { projectAt } from "./admission.ts";
import { createLink, listLinks, revokeLink } from "./links.ts";
import { addProject, listProjects } from "./projects.ts";

const wantedInvitation = storedLink
  .pick({ label: true })
  .extend({ role: storedLink.shape.role.exclude(["owner"]) });

async function handleProjects(home: string, exchange: Exchange): Promise<void> {
  requireRole(exchange.visitor, "owner");
  if (exchange.request.method === "GET") return sendJson(exchange, listProjects(home));
  const zip = new Blob([await readBody(exchange, LIMITS.zip, "The project")]);
  const content = await projectFromZip(zip).catch((error: unknown) => {
    throw new Refusal(400, messageOf(error));
  });
  sendJson(exchange, await addProject(home, content));
}

async function handleInvitations(home: string, exchange: Exchange, revoked: () => void): Promise<void> {
  const { request, address, visitor } = exchange;
  requireRole(visitor, "owner");
  const { name, root } = projectAt(home, address);
  const links = listLinks(root).filter(({ project }) => project === name);
  if (request.method === "GET") return sendJson(exchange, links satisfies Invitation[]);

  const body = await readBody(exchange, LIMITS.form, "The request");
  if (request.method === "DELETE") {
    const link = links.find(({ id }) => id === address.searchParams.get("id"));
    if (link) revokeLink(root, link);
    revoked();
    return sendJson(exchange, {});
  }
  const wanted = wantedInvitation.safeParse(parseLine(body.toString())).data;
  if (!wanted) throw new Refusal(400, "An invitation needs a short label and a role: edit, comment or read.");
  sendJson(exchange, { secret: createLink(root, { ...wanted, project: name }) });
}

/** The part of the API that only the owner may use. `revoked` is called when a link has been. */
export function ownerRoutes(home: string, revoked: () => void): Record<string, Handler> {
  return {
    [API.projects]: (exchange) => handleProjects(home, exchange),
    [API.invitations]: (exchange) => handleInvitations(home, exchange, revoked),
  };
}
