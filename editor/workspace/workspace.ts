import type { Change, CommentEntry, FileEvent, ProjectFiles, RecoveredCopy, Role } from "#schemas";
import type { AnchorPlace } from "./anchors.ts";
import type { ProjectHistory } from "./history/history.ts";
import type { People } from "./people.ts";

export type { FileEvent };

export type SaveStatus =
  /** Every edit so far is durable. */
  | { state: "saved"; where: string }
  | { state: "saving" }
  /** The work is still open, and can be downloaded. */
  | { state: "failed"; cause: string };

export type Unsubscribe = () => void;

export interface ApplyOptions {
  /** Joins the undo step before, if that was typing in the same file a moment ago. */
  typing?: boolean;
  /** Handed to the listeners, so that a view can tell its own edits from others. */
  source?: unknown;
  /** False for the editor's own book-keeping, which is no step of the writer's. */
  undoable?: boolean;
  /** Changes of text and of assets that follow one another with the same symbol are one undo step. */
  step?: symbol;
}

/** `isLocal` is true for an edit, an undo or a redo that was made in this tab. */
export type ChangeListener = (events: FileEvent[], source: unknown, isLocal: boolean) => void;

/** Where a project is kept. `id` is the same each time that it is opened. */
export interface Home {
  kind: "folder" | "team" | "browser";
  id: string;
}

/** The open project. */
export interface Workspace {
  readonly home: Home;
  /** "edit" outside a team. What the role does not allow is refused, with a message for the writer. */
  readonly role: Role;
  readonly canEdit: boolean;
  /** Only on a team's server. */
  readonly people?: People;
  readonly history: ProjectHistory;
  /** The same object until something changes. */
  files(): ProjectFiles;
  text(file: string): string | undefined;
  /**
   * Applies the changes together as one undo step. If one of them cannot be made, as when its file is
   * unreadable, nothing changes and the error has a message for the writer.
   */
  apply(changes: readonly Change[], options?: ApplyOptions): void;
  /** Called at once after each change, whoever made it. */
  onChange(listener: ChangeListener): Unsubscribe;

  /** Each returns what it changed, so that the editor can show the place. */
  undo(): FileEvent[];
  redo(): FileEvent[];
  canUndo(): boolean;
  canRedo(): boolean;
  /** Gives the assets that the latest undo or redo changed, once it has. A failure has a message for the writer. */
  assetsFollowed(): Promise<string[]>;

  /** Names a place, so that any tab finds it again after any edits. */
  anchorAt(file: string, offset: number): string;
  /** Gives undefined if the file is gone, or the anchor was made in another copy of the project. */
  findAnchor(anchor: string): AnchorPlace | undefined;
  /** Adds a line to the comments file, outside undo. */
  addComment(entry: CommentEntry): Promise<void>;

  readAsset(file: string): Promise<Blob>;
  writeAsset(file: string, content: Blob, step?: symbol): Promise<void>;
  removeAsset(file: string, step?: symbol): Promise<void>;

  /** The same object until it changes. */
  status(): SaveStatus;
  /** Unsaved text from this browser that met a changed folder. The same array until it changes. */
  recoveredCopies(): readonly RecoveredCopy[];
  discardCopy(id: string): Promise<void>;
  /** Called when the status or the recovered copies change. */
  onStatus(listener: () => void): Unsubscribe;
  close(): Promise<void>;
}
