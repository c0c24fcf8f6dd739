import { PROJECT_FILE } from "#schemas";
import type { LibraryProject, Role } from "#schemas";
import type { ProjectContent } from "./content.ts";
import { API } from "./protocol.ts";
import type { Invitation } from "./protocol.ts";
import { request, secretIn, teamAddress, teamProjectOf } from "./server-api.ts";
import type { ServerAddress } from "./server-api.ts";
import { withTitle } from "./project-settings.ts";
import { projectToZip } from "./zip.ts";

// What the owner of a team's server can do. Each failure is an error with a message for the owner.

/** The owner's own link to a project, or with "" to the list. */
export function ownersAddress(server: ServerAddress, project: string): ServerAddress {
  return teamAddress(server, project, secretIn(server));
}

export async function listTeamProjects(server: ServerAddress): Promise<LibraryProject[]> {
  return (await request(server, API.projects)).json();
}

/** With `title`, that replaces the one in project.yaml. */
export async function createTeamProject(
  server: ServerAddress,
  content: ProjectContent,
  title?: string,
): Promise<LibraryProject> {
  const texts = new Map(content.texts);
  if (title !== undefined) texts.set(PROJECT_FILE, withTitle(texts.get(PROJECT_FILE) ?? "", title));
  const body = await projectToZip({ ...content, texts });
  return (await request(server, API.projects, { method: "POST", body })).json();
}

export async function listInvitations(server: ServerAddress): Promise<Invitation[]> {
  return (await request(server, API.invitations)).json();
}

/** Gives the link. The server keeps only a hash of its secret, so it cannot be shown again. */
export async function invite(server: ServerAddress, role: Role, label: string): Promise<ServerAddress> {
  const response = await request(server, API.invitations, {
    method: "POST",
    body: JSON.stringify({ role, label }),
  });
  const { secret }: { secret: string } = await response.json();
  return teamAddress(server, teamProjectOf(server) ?? "", secret);
}

export async function revokeInvitation(server: ServerAddress, id: string): Promise<void> {
  await request(server, API.invitations, { method: "DELETE", query: { id } });
}
