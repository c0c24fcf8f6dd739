import type { Change, ProjectFiles, TextEdit } from "#schemas";

/** What happened to one file. */
export type FileEvent =
  /** The edits' ranges refer to the text before them. */
  | { kind: "edited"; file: string; edits: TextEdit[] }
  | { kind: "written"; file: string; text: string }
  | { kind: "asset"; file: string; version: string }
  | { kind: "unreadable"; file: string; cause: string }
  | { kind: "removed"; file: string };

export type SaveStatus =
  /** Every edit so far is durable. */
  | { state: "saved"; where: string }
  | { state: "saving" }
  /** The work is still open, and can be downloaded. */
  | { state: "failed"; cause: string };

export type Unsubscribe = () => void;

/** The open project. */
export interface Workspace {
  /** The same object until something changes. */
  files(): ProjectFiles;
  text(file: string): string | undefined;
  /** Applies the changes together as one undo step. With `typing`, they join the step before if it was typing too. */
  apply(changes: readonly Change[], options?: { typing?: boolean }): void;
  /** Called at once after each change, whoever made it. */
  onChange(listener: (events: FileEvent[]) => void): Unsubscribe;

  /** Each returns what it changed, so that the editor can show the place. */
  undo(): FileEvent[];
  redo(): FileEvent[];
  canUndo(): boolean;
  canRedo(): boolean;

  readAsset(file: string): Promise<Blob>;
  writeAsset(file: string, content: Blob): Promise<void>;
  removeAsset(file: string): Promise<void>;

  status(): SaveStatus;
  onStatus(listener: () => void): Unsubscribe;
  close(): Promise<void>;
}
