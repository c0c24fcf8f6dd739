import type { Dialect } from "#language";
import type {
  Character,
  Diagnostic,
  NodeKind,
  OptionKind,
  Program,
  ProjectFile,
  ProjectFiles,
  Range,
  UseQuery,
  Variable,
} from "#schemas";

export interface EditedFiles extends ProjectFiles {
  /** Some scripts as `splitNodes` gives them. The compiler then never reads their whole text. */
  nodeTexts?: ReadonlyMap<string, readonly string[]>;
}

/** What project.yaml and cast.yaml declare. Maps are keyed by folded name. */
export interface Declarations {
  settings: ProjectFile & { title: string };
  variables: ReadonlyMap<string, Variable>;
  cast: ReadonlyMap<string, Character>;
  /** Those of the cast who have presentations. */
  varying: readonly Character[];
  optionKinds: ReadonlyMap<string, OptionKind>;
  dialect: Dialect;
  /** Those that `@screen` can open. */
  screens?: readonly string[];
  /** Set for a locale's cells: what it calls a level, if it has a name for it. */
  translateLevel?(level: string): string | undefined;
  /** The two files' texts. */
  sources: { project?: string; cast?: string };
  /** One of them is not valid YAML, so names may be missing here. */
  isPartial: boolean;
}

/** An option of a node. `at` counts lines from the node's "==" line. */
export interface OptionSummary {
  at: number;
  text: string;
  condition?: string;
}

/** A way out of a node. */
export interface Exit {
  kind: "jump" | "call" | "draw" | "offer" | "ending";
  /** The id of a node or, for "draw" and "offer", of a pool. It may not exist. Empty for `-> ending`. */
  target: string;
  at: number;
  /** The `at` of the innermost option that it lies under. */
  option?: number;
  /** As written, with the conditions of the branches and options around it. */
  condition?: string;
}

/** What the map and the outline show of a node. It stays the same object until the node changes. */
export interface NodeSummary {
  id: string;
  name: string;
  kind: NodeKind;
  title?: string;
  status?: string;
  partner?: string;
  /** Its requirements, as written. */
  when?: string;
  priority: number;
  pools: string[];
  /** The asset key of its first background. */
  background?: string;
  /** Who speaks or is shown, in order of appearance. */
  cast: string[];
  firstLine: string;
  /** The texts of its "// note:" comments. */
  notes: string[];
  options: OptionSummary[];
  exits: Exit[];
  /** The keys of the assets that it uses, with their lines. */
  assets: { key: string; at: number }[];
  lines: number;
  words: number;
  /** Words by character id. */
  spoken: [string, number][];
}

/** A script file's nodes in written order. The arrays run side by side; duplicates are left out. */
export interface Chapter {
  file: string;
  nodes: string[];
  /** The line of each "==", from 1. */
  lines: number[];
  /** The offset of each "==" line, and the offset where that node's text ends. */
  starts: number[];
  ends: number[];
}

export interface Stats {
  scenes: number;
  lines: number;
  words: number;
}

/** Parts that an edit did not touch are the same objects as before it. */
export interface Compilation {
  declarations: Declarations;
  /** Holds whatever still works, even when there are errors. */
  program: Program;
  /** By id, in written order. */
  nodes: ReadonlyMap<string, NodeSummary>;
  chapters: Chapter[];
  /** By file, then by place. */
  diagnostics: Diagnostic[];
  stats: Stats;
}

export type SymbolKind = UseQuery["kind"];

/** A name in a script. For `mara.trust` there is one for the character and one for the stat. */
export interface Reference extends Range {
  kind: SymbolKind;
  /** Folded; for an asset, its key. */
  id: string;
  use: "declare" | "read" | "write";
}
