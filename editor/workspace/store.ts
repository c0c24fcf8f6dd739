import type { CommentEntry, RecoveredCopy, Role } from "#schemas";
import type { ProjectHistory } from "./history/history.ts";
import type { People } from "./people.ts";
import type { Home, SaveStatus } from "./workspace.ts";

/** What keeps a workspace's document and assets: this browser, or a server. */
export interface Store {
  readonly home: Home;
  readonly state: SaveState;
  readonly history: ProjectHistory;
  /** These three are a server's. */
  readonly role?: Role;
  readonly people?: People;
  sendComment?(entry: CommentEntry): Promise<void>;
  /** Hears of each edit that was made in this tab, with the text that each file had before. */
  edited(files: ReadonlyMap<string, string>): void;
  readAsset(file: string): Promise<Blob>;
  writeAsset(file: string, content: Blob): Promise<void>;
  removeAsset(file: string): Promise<void>;
  close(): Promise<void>;
}

/** What a store has to tell the writer. */
export class SaveState {
  status: SaveStatus = { state: "saving" };
  copies: readonly RecoveredCopy[] = [];
  readonly listeners = new Set<() => void>();

  setStatus(status: SaveStatus): void {
    if (JSON.stringify(status) === JSON.stringify(this.status)) return;
    this.status = status;
    this.listeners.forEach((listener) => listener());
  }

  /** A failure stays on show until a save succeeds. */
  markSaving(): void {
    if (this.status.state === "saved") this.setStatus({ state: "saving" });
  }

  setCopies(copies: readonly RecoveredCopy[]): void {
    this.copies = copies;
    this.listeners.forEach((listener) => listener());
  }
}
