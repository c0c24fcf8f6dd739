import { Refusal, digest } from "../access.ts";
import type { Visitor } from "../access.ts";
import { NOT_WELCOME } from "../exchange.ts";
import { hasLink, readLink } from "./links.ts";
import type { OpenProjects } from "./open-projects.ts";
import { findProject } from "./projects.ts";

/** The project that an address names. Only those who were let in may hear that there is none. */
export function projectAt(home: string, address: URL): { name: string; root: string } {
  const name = address.searchParams.get("team") ?? "";
  const root = findProject(home, name);
  if (root === undefined) throw new Refusal(404, `This server has no project called "${name}".`);
  return { name, root };
}

/** Gives the function that lets in the owner, and those invited to the project that the address names. */
export function admission(
  home: string,
  projects: OpenProjects,
  ownerSecret: string | undefined,
): (secret: string, address: URL) => Visitor {
  return (secret, address) => {
    const link = digest(secret);
    async function folder(): ReturnType<Visitor["folder"]> {
      const { root, name } = projectAt(home, address);
      return projects.open(root, name);
    }
    if (ownerSecret !== undefined && link === digest(ownerSecret))
      return { role: "owner", link, folder, isWelcome: () => true };
    if (readLink(home, link)?.role === "owner")
      return { role: "owner", link, folder, isWelcome: () => hasLink(home, link) };

    const name = address.searchParams.get("team") ?? "";
    const root = findProject(home, name);
    const invitation = root === undefined ? undefined : readLink(root, link);
    // A copy of a project's folder has the files of its links too, and they must not open the copy.
    if (root === undefined || invitation?.project !== name) throw new Refusal(401, NOT_WELCOME);
    return { role: invitation.role, link, folder, isWelcome: () => hasLink(root, link) };
  };
}
