import { PROJECT_FILE } from "#schemas";
import type { ServerFile } from "#schemas";
import { API, refuseNewerProject } from "#workspace";
import { Refusal, digest, newSecret } from "./access.ts";
import type { Visitor } from "./access.ts";
import { hostFolder } from "./hosted-folder.ts";
import { rootOf } from "./paths.ts";
import { readProjectFile } from "./read-folder.ts";
import type { FolderServer, ServeOptions } from "./serve-folder.ts";
import { LOOPBACK, startSite } from "./start-site.ts";
import type { RunningSite } from "./start-site.ts";
import { readServerFile, writeServerFile } from "./state-folder.ts";

const USUAL_PORT = 4747;

function urlOf(port: number, token: string, path = ""): string {
  return `http://${LOOPBACK}:${port}/${path}?token=${token}`;
}

function checkProject(folder: string, root: string): void {
  const found = readProjectFile(root, PROJECT_FILE);
  if (found.kind === "text") refuseNewerProject(found.text);
  if (found.kind !== "absent") return;
  throw new Error(`"${folder}" has no ${PROJECT_FILE}, so it is not a project. "scenewright new" makes one.`);
}

/** Two servers would each write the folder's journal. A process id alone may be another program's by now. */
async function isRunning({ pid, port, token }: ServerFile): Promise<boolean> {
  try {
    process.kill(pid, 0);
    return (await fetch(urlOf(port, token, API.project), { signal: AbortSignal.timeout(5000) })).ok;
  } catch {
    return false;
  }
}

export async function startFolderServer(folder: string, options: ServeOptions): Promise<FolderServer> {
  const root = rootOf(folder);
  checkProject(folder, root);
  const last = readServerFile(root);
  if (last && (await isRunning(last))) return { url: urlOf(last.port, last.token), wasRunning: true };

  const token = last?.token ?? newSecret();
  const hosted = await hostFolder(root, { name: root });
  const writer: Visitor = {
    role: "edit",
    link: digest(token),
    isWelcome: () => true,
    folder: async () => hosted,
  };
  let running: RunningSite | undefined;

  function admit(secret: string): Visitor {
    if (digest(secret) === writer.link) return writer;
    throw new Refusal(401, 'Open the whole address that "scenewright open" printed, with its token.');
  }

  async function close(): Promise<void> {
    running?.close();
    await hosted.close();
  }

  try {
    // What the browser keeps for a folder belongs to one port, so the last one comes first.
    const ports = options.port === undefined ? [last?.port ?? USUAL_PORT, 0] : [options.port];
    running = await startSite(
      { editorFiles: options.editorFiles, plugins: options.plugins, admit, checkPage: admit },
      ports,
    );
    writeServerFile(root, token, running.port);
    return { url: urlOf(running.port, token), wasRunning: false, close };
  } catch (error) {
    await close();
    throw error;
  }
}
