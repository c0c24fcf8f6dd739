import type { NodeKind } from "#schemas";

export type Subject = "line" | "option" | "condition" | "jump" | "effect" | "direction" | "detail" | "note";

export interface LineChange {
  subject: Subject;
  change: "added" | "removed" | "reworded" | "changed" | "moved";
  before?: string;
  after?: string;
  /** In the later version's file or, for what was removed, in the earlier one's. */
  line: number;
  /** The name of the other scene that it was moved from. */
  from?: string;
}

/** A scene's name, kind and place in one version. */
export interface SceneIdentity {
  id: string;
  name: string;
  kind: NodeKind;
  file: string;
  line: number;
}

/** An added scene has no `before`, and a removed one no `after`. */
export interface SceneChange {
  before?: SceneIdentity;
  after?: SceneIdentity;
  lines: LineChange[];
}

export interface DeclarationChange {
  subject: "variable" | "stat" | "character" | "setting";
  change: "added" | "removed" | "renamed" | "changed";
  name: string;
  before?: string;
  after?: string;
}

export interface FileChange {
  file: string;
  change: "added" | "removed" | "changed";
  /** Its lines, unless the editor writes the file by itself. */
  added: string[];
  removed: string[];
}

export interface StoryChanges {
  declarations: DeclarationChange[];
  scenes: SceneChange[];
  /** What changed in ways that the two lists above do not show. */
  files: FileChange[];
}

type Reach = "reachable" | "impossible" | "unknown";

export interface ReachChange {
  id: string;
  title: string;
  kind: NodeKind;
  /** Missing for one that is new. */
  before?: Reach;
  after: Reach;
  /** Why it is impossible. */
  reason?: string;
}

export interface ReachChanges {
  changes: ReachChange[];
  /** Why routes were not compared. */
  skipped?: string;
}
