import type { Range } from "./change.ts";
import type { Diagnostic, DiagnosticKind, Place } from "./diagnostic.ts";
import type { Feature } from "./feature.ts";
import type { ProjectFile } from "./formats/project.ts";
import type { Program } from "./program.ts";
import type { ProjectFiles } from "./project-files.ts";
import type { PuzzleType } from "./puzzle.ts";
import type { Translation } from "./translation.ts";

/** A compiled project, as a plugin sees it. */
export interface PluginInput {
  files: ProjectFiles;
  /** The valid part of project.yaml. It stays the same object until that file changes. */
  settings: ProjectFile;
  program: Program;
  /** The same object for as long as scripts are only reworded, and settings, cast and `tables/` stay as they are. */
  plot: object;
  /** One for each file in locales/. Each stays the same object until one of its texts changes. */
  translations: readonly Translation[];
  /** The place of the cell that translates a line, if one does. */
  placeOfTranslation(language: string, node: string, at: number): Place | undefined;
  /** The project's own targets and any that the user asked for. */
  targets: readonly string[];
  /** The place of a line, counted as an op's `at` is. */
  placeOf(node: string, at: number): Place;
}

export interface BuildInput extends PluginInput {
  readAsset: (path: string) => Promise<Uint8Array>;
  /** Reads a file that was built with the editor, such as "player/player.js". */
  readResource(path: string): Promise<Uint8Array>;
}

export interface BuildResult {
  /** By path inside the output folder. */
  files: Map<string, Uint8Array>;
  /** The one file that is the whole game, if the others are only for developers. */
  game?: string;
  diagnostics: Diagnostic[];
}

export interface Target {
  id: string;
  label: string;
  /** It is the same in every locale. */
  ignoresLocales?: boolean;
  build(input: BuildInput): Promise<BuildResult>;
}

/** A place that holds a name and nothing else. */
export interface NameUse extends Range {
  file: string;
  use: "declare" | "read" | "write";
}

export interface UseQuery extends Pick<PluginInput, "files" | "program"> {
  kind:
    | "scene"
    | "variable"
    | "stat"
    | "character"
    | "value"
    | "expression"
    | "pool"
    | "puzzle"
    | "asset"
    | "tag";
  /** The folded name. An asset has its key, and the others their owner: `weather.rain`, `char.mood.calm`, `mara.wary`. */
  id: string;
  /** Where an expression of the story language uses the name, counted from the start of `text`. */
  inFormula: (text: string) => Range[];
}

export type PluginParameter = { name: string; label: string; optional?: true; lead?: string } & (
  | { type: "character" | "number" | "prose" }
  | { type: "word"; words: readonly string[] }
  | { type: "asset"; folder: "backgrounds" | "pictures" | "music" | "ambience" | "sounds" | "voice" }
);

/** A stage direction for the game's page. Its parsing, checks, completion, hover text and form come from this. */
export interface PluginDirective {
  /** In small letters, without the "@". */
  name: string;
  label: string;
  summary: string;
  example: string;
  /** Prose comes last, and is named "text". */
  parameters: readonly PluginParameter[];
}

/** A third-party plugin's file on its way to the editor's workers: its code, or why it could not be read. */
export interface PluginSource {
  name: string;
  code?: string;
  failure?: string;
}

/** The part of a plugin that needs no DOM. It runs in the editor's worker and on the command line. */
export interface Plugin {
  name: string;
  diagnostics?: DiagnosticKind[];
  /** Called once for each open project. The check runs after every edit, and may keep a cache. */
  createCheck?(): (input: PluginInput) => Diagnostic[];
  /** Where the files that this plugin reads use a name. Find uses lists those places, and a rename changes them. */
  findUses?(query: UseQuery): NameUse[];
  /** Finds what takes the bytes of assets, or too long for every keystroke. A build finds the same by itself. */
  checkAssets?(input: BuildInput): Promise<Diagnostic[]>;
  directives?: PluginDirective[];
  /** The words of its own menus, which translators get as rows. `Program.labels` brings them back. */
  menuTexts?(input: Pick<PluginInput, "files" | "targets">): { id: string; source: string; about: string }[];
  targets?: Target[];
  puzzles?: PuzzleType[];
  features?: Feature[];
}
