import type { ProjectDocument } from "./project-document.ts";
import type { Store } from "./store.ts";

/** What a file is on one side of a change. With no version there is no file. */
interface Side {
  version?: string;
  /** Kept from the moment that it leaves the project. */
  content?: Blob;
}

/** A change of one asset, which can be made in either direction. */
export interface AssetSwap {
  file: string;
  before: Side;
  after: Side;
}

/** Changes assets one at a time, and keeps in memory what each change takes away. */
export class AssetSwaps {
  private readonly project: ProjectDocument;
  private readonly store: Store;
  private queue: Promise<unknown> = Promise.resolve();
  /** A file that is put back gets a new version, which stands for the one that it had. */
  private readonly firstVersions = new Map<string | undefined, string | undefined>();

  constructor(project: ProjectDocument, store: Store) {
    this.project = project;
    this.store = store;
  }

  /** Writes the content, or with none removes the file, and fills in both sides of `swap`. */
  make({ file, before, after }: AssetSwap, content: Blob | undefined): Promise<void> {
    return this.inTurn(async () => {
      before.version = after.version = this.versionOf(file);
      await this.replace(file, before, content);
      after.version = this.versionOf(file);
    });
  }

  /**
   * Gives the files that someone else has changed since, which stay as they are. Once a file could not be put
   * back, none is removed: after a move, that would be its only copy.
   */
  repeat(swaps: readonly AssetSwap[], direction: "undo" | "redo"): Promise<string[]> {
    return this.inTurn(async () => {
      const kept: string[] = [];
      let mayRemove = true;
      for (const { file, before, after } of swaps) {
        const [from, to] = direction === "undo" ? [after, before] : [before, after];
        if (this.versionOf(file) === to.version) continue;
        if (this.versionOf(file) !== from.version) {
          kept.push(file);
          if (to.content) mayRemove = false;
        } else if (to.content || mayRemove) {
          await this.replace(file, from, to.content);
          this.firstVersions.set(this.project.assets.get(file), to.version);
        }
      }
      return kept;
    });
  }

  private versionOf(file: string): string | undefined {
    const version = this.project.assets.get(file);
    return this.firstVersions.get(version) ?? version;
  }

  private async replace(file: string, leaving: Side, content: Blob | undefined): Promise<void> {
    if (leaving.version !== undefined) leaving.content ??= await this.store.readAsset(file);
    await (content ? this.store.writeAsset(file, content) : this.store.removeAsset(file));
  }

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(work);
    this.queue = result.catch(() => undefined);
    return result;
  }
}
