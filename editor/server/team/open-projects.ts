import { messageOf } from "#schemas";
import type { Cluster } from "../cluster.ts";
import { hostFolder } from "../hosted-folder.ts";
import type { HostedFolder } from "../hosted-folder.ts";

/** Writing a file stops the server for a few milliseconds, which many writers at once would all feel. */
const FILES_PER_SAVE = 4;
const IDLE_AFTER = 5 * 60_000;

interface Entry {
  hosted: Promise<HostedFolder>;
  folder?: HostedFolder;
  usedAt: number;
}

/** The projects that a team's server has in memory. Each is loaded when it is first asked for. */
export class OpenProjects {
  private readonly cluster: Cluster | undefined;
  private readonly entries = new Map<string, Entry>();
  private closing: Promise<unknown> = Promise.resolve();

  constructor(cluster: Cluster | undefined) {
    this.cluster = cluster;
  }

  open(root: string, name: string): Promise<HostedFolder> {
    const entry = this.entries.get(root) ?? this.load(root, name);
    entry.usedAt = performance.now();
    return entry.hosted;
  }

  closeIdle(): void {
    for (const [root, entry] of this.entries) {
      const { folder } = entry;
      if (!folder || folder.document.connections.size > 0) entry.usedAt = performance.now();
      if (!folder || performance.now() - entry.usedAt < IDLE_AFTER) continue;
      this.entries.delete(root);
      const closed = folder
        .close()
        .catch((error: unknown) => console.error(`${folder.name}: ${messageOf(error)}`));
      this.closing = Promise.all([this.closing, closed]).then(() => undefined);
    }
  }

  /** Saves every project. Throws if one cannot be saved. */
  async close(): Promise<void> {
    await Promise.allSettled([this.closing, ...Array.from(this.entries.values(), ({ hosted }) => hosted)]);
    const results = await Promise.allSettled(
      Array.from(this.entries.values(), async ({ folder }) => folder?.close()),
    );
    const failure = results.find((result) => result.status === "rejected");
    if (failure) throw failure.reason;
  }

  private load(root: string, name: string): Entry {
    const options = { name, cluster: this.cluster, mostEdited: FILES_PER_SAVE };
    const entry: Entry = { hosted: this.closing.then(() => hostFolder(root, options)), usedAt: 0 };
    entry.hosted.then(
      (folder) => (entry.folder = folder),
      () => this.entries.delete(root),
    );
    this.entries.set(root, entry);
    return entry;
  }
}
