import { listWithOr } from "#language";
import {
  ASSET_LIMIT,
  NOT_UTF8,
  TEXT_LIMIT,
  comparePaths,
  decodeText,
  LimitError,
  TOO_LARGE,
  TOO_MANY_LINES,
  hasTooManyLines,
  fileRole,
  mediaTypeOf,
  staysInside,
} from "#schemas";
import { ImportRefused } from "./importer.ts";
import type { Importer, SourceFile, SourceText } from "./importer.ts";
import { REPORT_FILE, reportText } from "./report.ts";
import { writeProject } from "./write/project.ts";
import type { WrittenProject } from "./write/project.ts";
import type { TakenNames } from "./write/vocabulary.ts";

export interface ImportResult extends WrittenProject {
  /** The importer's label. */
  format: string;
  title: string;
  /** The path of each picture or sound among the source files, by its path in the project. */
  assets: Map<string, string>;
  notes: string[];
}

export function hasExtension(path: string, extensions: readonly string[]): boolean {
  return extensions.some((extension) => path.toLowerCase().endsWith(`.${extension}`));
}

/** A file's name without its folder and extension. */
export function stemOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1).replace(/\.[^.]*$/, "");
}

async function readText(file: SourceFile): Promise<SourceText> {
  const { path, size } = file;
  if (size > TEXT_LIMIT) throw new LimitError(`${path}: ${TOO_LARGE}`);
  const text = decodeText(await file.read());
  if (text === undefined) throw new ImportRefused(`${path}: ${NOT_UTF8}`);
  if (hasTooManyLines(text)) throw new LimitError(`${path}: ${TOO_MANY_LINES}`);
  return { path, text };
}

/** The first importer of the list that recognises a file. */
async function choose(
  files: SourceFile[],
  importers: readonly Importer[],
): Promise<[Importer, SourceText[]]> {
  for (const importer of importers) {
    const texts: SourceText[] = [];
    for (const file of files.filter(({ path }) => hasExtension(path, importer.extensions))) {
      const text = await readText(file);
      if (importer.recognises?.(text) ?? true) texts.push(text);
    }
    if (texts.length > 0) return [importer, texts];
  }
  const kinds = importers.map(({ label, extensions }) => `${label} (.${extensions.join(", .")})`);
  const subject = files.length === 1 ? `${files[0]!.path} is not` : "None of these files is";
  throw new ImportRefused(`${subject} a story from ${listWithOr(kinds)}.`);
}

/** Converts another tool's story to project files. It writes nothing. */
export async function importStory(
  given: readonly SourceFile[],
  importers: readonly Importer[],
  taken?: TakenNames,
): Promise<ImportResult> {
  const files = given.toSorted((a, b) => comparePaths(a.path, b.path));
  const [importer, texts] = await choose(files, importers);
  const media = files
    .filter(({ path, size }) => mediaTypeOf(path) && size <= ASSET_LIMIT)
    .map(({ path }) => path);
  const story = await importer.read({ texts, media });
  const project = writeProject(story, taken);

  const others = importers.flatMap((other) =>
    other === importer || other.recognises ? [] : other.extensions,
  );
  const skipped = files.filter(({ path }) => hasExtension(path, others));
  const notes = [
    ...(story.notes ?? []),
    ...skipped.map(({ path }) => `${path} has another format. Import it by itself.`),
  ];
  if (project.unconverted.length + notes.length > 0)
    project.texts.set(REPORT_FILE, reportText(importer.label, project.unconverted, notes));
  const assets = [...(story.assets ?? []), ...project.sprites].filter(
    ([path]) => staysInside(path) && fileRole(path) === "asset",
  );
  return { ...project, format: importer.label, title: story.title, assets: new Map(assets), notes };
}
