import type { RecoveredCopy } from "#schemas";
import type { Home, SaveStatus } from "./workspace.ts";

/** What keeps a workspace's document and assets: this browser, or a server. */
export interface Store {
  readonly home: Home;
  readonly state: SaveState;
  /** Hears of each edit that was made in this tab. */
  edited(files: string[]): void;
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

export function messageOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return error.name === "QuotaExceededError" ? "This browser's storage is full." : error.message;
}
