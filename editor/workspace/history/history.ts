import { COMMENTS_FILE, comparePaths } from "#schemas";
import type { ProjectFiles, SnapshotFile, SnapshotRecord, SnapshotRequest } from "#schemas";
import type { ProjectDocument } from "../project-document.ts";

export interface SnapshotInfo extends Pick<SnapshotRecord, "time" | "kind" | "name"> {
  id: string;
}

/** A project's snapshots. Each failure is an error with a message for the writer. */
export interface ProjectHistory {
  /** The newest comes first. */
  list(): Promise<SnapshotInfo[]>;
  /** Keeps the project as it is now. Without a name it does nothing if the last one is the same, or very recent. */
  take(request: SnapshotRequest): Promise<void>;
  read(id: string): Promise<SnapshotFile[]>;
  remove(id: string): Promise<void>;
}

export const LONGEST_SNAPSHOT_NAME = 120;

/** Comments are about the story and no part of it, so going back never takes one away. */
export function isInSnapshots(file: string): boolean {
  return file !== COMMENTS_FILE;
}

export function snapshotOf(project: ProjectDocument): SnapshotFile[] {
  return [...new Set([...project.keys.keys(), ...project.unreadable.keys()])]
    .filter(isInSnapshots)
    .sort(comparePaths)
    .map((file) => [file, project.unreadable.has(file) ? null : (project.text(file) ?? "")]);
}

/** A snapshot holds no assets, so it is read with those of the project. */
export function filesOfSnapshot(snapshot: SnapshotFile[], assets: ProjectFiles["assets"]): ProjectFiles {
  const texts = new Map<string, string>();
  const unreadable = new Map<string, string>();
  for (const [file, text] of snapshot) {
    if (text === null) unreadable.set(file, "It could not be read when the snapshot was taken.");
    else texts.set(file, text);
  }
  return { texts, assets, unreadable };
}
