import type { ImportedStory } from "./model.ts";

/** A file that was named or dropped. Its path has "/", and counts from the folder that it came in. */
export interface SourceFile {
  path: string;
  size: number;
  read(): Promise<Uint8Array>;
}

export interface SourceText {
  path: string;
  /** Lines end in "\n", and there is no byte-order mark. */
  text: string;
}

export interface Sources {
  /** The files that this importer recognised, by path. */
  texts: SourceText[];
  /** The paths of all pictures and sounds that came with them. */
  media: string[];
}

export interface Importer {
  label: string;
  /** Small letters, without the dot. */
  extensions: string[];
  /** For an extension that other files have too. Without it, every file counts. */
  recognises?(file: SourceText): boolean;
  /** Loads its parser on first use, and runs nothing in the files. It throws `ImportRefused` for bad input. */
  read(sources: Sources): Promise<ImportedStory>;
}

/** The input cannot be imported. The message names the place and the cause. */
export class ImportRefused extends Error {}
