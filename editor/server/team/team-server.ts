import { mkdirSync } from "node:fs";
import { teamAddress } from "#workspace";
import { Refusal } from "../access.ts";
import { Cluster } from "../cluster.ts";
import { causeOf } from "../file-errors.ts";
import { rootOf } from "../paths.ts";
import type { Site } from "../site.ts";
import { LOOPBACK, startSite } from "../start-site.ts";
import type { RunningSite } from "../start-site.ts";
import { admission } from "./admission.ts";
import { createLink, listLinks, revokeLink } from "./links.ts";
import { OpenProjects } from "./open-projects.ts";
import { ownerRoutes } from "./owner-routes.ts";
import type { TeamOptions, TeamServer } from "./serve-team.ts";

const USUAL_PORT = 4748;
/** How soon a revoked link is cut off if the news of it is lost, as when its file is deleted by hand. */
const CHECK_EVERY = 2000;

function checkOptions({ host = LOOPBACK, publicUrl, ownerSecret }: TeamOptions): void {
  if (publicUrl !== undefined && !(publicUrl.startsWith("https://") && URL.canParse(publicUrl)))
    throw new Error(
      "--public-url takes an address that starts with https://, such as https://story.example.com/.",
    );
  if (publicUrl === undefined && host !== LOOPBACK && host !== "localhost")
    throw new Error(
      "Links would cross the network unencrypted. Put a TLS proxy in front, and name it with --public-url.",
    );
  if (ownerSecret !== undefined && !/^[\w-]{32,}$/.test(ownerSecret))
    throw new Error("SCENEWRIGHT_OWNER_TOKEN must be at least 32 letters, digits, hyphens or underscores.");
}

function prepareHome(folder: string): string {
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    throw new Error(`"${folder}" cannot be used as a folder. ${causeOf(error)}`, { cause: error });
  }
  return rootOf(folder);
}

/** A link's secret follows the "#", which no browser sends. So the page is public, and holds nothing. */
function checkPage(_secret: string, address: URL): void {
  if (!address.searchParams.has("team")) throw new Refusal(401, "Open the whole link that you were given.");
}

export async function startTeamServer(folder: string, options: TeamOptions): Promise<TeamServer> {
  checkOptions(options);
  const { editorFiles, host, ownerSecret, port = USUAL_PORT } = options;
  const publicUrl =
    options.publicUrl === undefined ? undefined : new URL(options.publicUrl.replace(/\/?$/, "/"));
  const home = prepareHome(folder);
  const cluster = options.redis === undefined ? undefined : await Cluster.join(options.redis);
  const projects = new OpenProjects(cluster);
  let running: RunningSite | undefined;
  const dropRevoked = (): void => running?.sockets.dropRevoked();
  const timer = setInterval(() => {
    dropRevoked();
    projects.closeIdle();
  }, CHECK_EVERY);

  async function close(): Promise<void> {
    clearInterval(timer);
    running?.close();
    await projects.close().finally(() => cluster?.close());
  }

  try {
    const revocations = await cluster?.open("revoked", dropRevoked);
    const handlers = ownerRoutes(home, () => {
      dropRevoked();
      revocations?.send("");
    });
    const site: Site = {
      editorFiles,
      plugins: options.plugins,
      publicUrl,
      checkPage,
      handlers,
      admit: admission(home, projects, ownerSecret),
    };
    running = await startSite(site, [port], host);

    const earlier = options.resetOwner ? listLinks(home).filter(({ role }) => role === "owner") : [];
    for (const link of earlier) revokeLink(home, link);
    const secret = ownerSecret === undefined ? createLink(home, { role: "owner", label: "" }) : "";
    const base = publicUrl ?? new URL(`http://${host ?? LOOPBACK}:${running.port}/`);
    return { url: teamAddress(base, "", secret).href, port: running.port, close };
  } catch (error) {
    await close();
    throw error;
  }
}
