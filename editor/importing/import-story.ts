import { listWithOr } from "#language";
import {
  ASSET_LIMIT,
  LimitError,
  NOT_UTF8,
  TEXT_LIMIT,
  TOO_LARGE,
  TOO_MANY_LINES,
  comparePaths,
  countLines,
  decodeText,
  describeLimit,
  fileRole,
  hasTooManyLines,
  mediaTypeOf,
  projectSizeFault,
  staysInside,
} from "#schemas";
import { ImportRefused } from "./importer.ts";
import type { Importer, SourceFile, SourceText, Sources } from "./importer.ts";
import { findLeftOut } from "./left-out.ts";
import type { Excerpt, ImportedStory } from "./model.ts";
import { REPORT_FILE, leftOutNote, reportText } from "./report.ts";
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
  /** The lines of the source with words that only the report has. */
  leftOut: Excerpt[];
}

export interface ImportOptions {
  taken?: TakenNames;
  /** Hears of each stage as it starts, with the share of the work that is done. */
  onProgress?: (stage: string, share: number) => void;
}

export function hasExtension(path: string, extensions: readonly string[]): boolean {
  return extensions.some((extension) => path.toLowerCase().endsWith(`.${extension}`));
}

/** A file's name without its folder and extension. */
export function stemOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1).replace(/\.[^.]*$/, "");
}

async function readText(file: SourceFile): Promise<SourceText | Error> {
  const { path, size } = file;
  if (size > TEXT_LIMIT) return new LimitError(`${path}: ${TOO_LARGE}`);
  const text = decodeText(await file.read());
  if (text === undefined) return new ImportRefused(`${path}: ${NOT_UTF8}`);
  if (hasTooManyLines(text)) return new LimitError(`${path}: ${TOO_MANY_LINES}`);
  // To a pattern these end a line, and to none of the formats.
  return { path, text: text.replaceAll(/[\u2028\u2029]/g, " ") };
}

interface Found {
  texts: SourceText[];
  /** Why a file that may be the importer's could not be read. */
  fault?: Error;
}

/** Other formats' folders hold pages, tables and JSON too, so one that cannot be read stops nothing yet. */
async function findTexts(files: SourceFile[], importer: Importer): Promise<Found> {
  const found: Found = { texts: [] };
  const isOwn = (file: SourceText): boolean => importer.recognises?.(file) ?? true;
  const totals = { text: 0, scriptLines: 0 };
  for (const file of files.filter(({ path }) => hasExtension(path, importer.extensions))) {
    const read = await readText(file);
    if (read instanceof Error) {
      if (isOwn({ path: file.path, text: "" })) throw read;
      found.fault ??= read;
    } else if (isOwn(read)) {
      found.texts.push(read);
      totals.text += file.size;
      totals.scriptLines += countLines(read.text);
      const fault = projectSizeFault(totals);
      if (fault) throw new LimitError(fault);
    }
  }
  return found;
}

/** The first importer of the list that recognises a file. */
async function choose(
  files: SourceFile[],
  importers: readonly Importer[],
): Promise<[Importer, SourceText[]]> {
  let firstFault: Error | undefined;
  for (const importer of importers) {
    const { texts, fault } = await findTexts(files, importer);
    if (texts.length > 0 && fault) throw fault;
    if (texts.length > 0) return [importer, texts];
    firstFault ??= fault;
  }
  if (firstFault) throw firstFault;
  const kinds = importers.map(({ label, extensions }) => `${label} (.${extensions.join(", .")})`);
  const subject = files.length === 1 ? `${files[0]!.path} is not` : "None of these files is";
  throw new ImportRefused(`${subject} a story from ${listWithOr(kinds)}.`);
}

/** The readers limit each kind of nesting, and this catches a story that piles up several. */
async function convert(
  importer: Importer,
  sources: Sources,
  { taken, onProgress }: ImportOptions,
): Promise<[ImportedStory, WrittenProject]> {
  try {
    onProgress?.(`Reading ${importer.label}`, 0.05);
    const story = await importer.read(sources);
    onProgress?.("Converting", 0.35);
    return [story, writeProject(story, taken)];
  } catch (error) {
    if (!/Maximum call stack|too much recursion/.test(String(error))) throw error;
    throw new LimitError("A part of this story nests too deeply to be converted.", { cause: error });
  }
}

/** Converts another tool's story to project files. It writes nothing. */
export async function importStory(
  given: readonly SourceFile[],
  importers: readonly Importer[],
  options: ImportOptions = {},
): Promise<ImportResult> {
  const files = given.toSorted((a, b) => comparePaths(a.path, b.path));
  const [importer, texts] = await choose(files, importers);
  const media = files
    .filter(({ path, size }) => mediaTypeOf(path) && size <= ASSET_LIMIT)
    .map(({ path }) => path);
  const [story, project] = await convert(importer, { texts, media }, options);

  const others = importers.flatMap((other) =>
    other === importer || other.recognises ? [] : other.extensions,
  );
  const skipped = files.filter(({ path }) => hasExtension(path, others));
  const tooLarge = files.filter(({ path, size }) => mediaTypeOf(path) && size > ASSET_LIMIT);
  options.onProgress?.("Comparing the words", 0.8);
  const kept = [...project.texts.keys(), ...project.texts.values(), ...(story.notes ?? [])];
  const leftOut = story.wording ? findLeftOut(story.wording, kept) : [];
  const notes = [
    ...(story.notes ?? []),
    ...leftOutNote(leftOut),
    ...tooLarge.map(({ path }) => `${path} is larger than ${describeLimit(ASSET_LIMIT)}, and was left out.`),
    ...skipped.map(({ path }) => `${path} has another format. Import it by itself.`),
  ];
  if (project.unconverted.length + notes.length > 0)
    project.texts.set(REPORT_FILE, reportText(importer.label, notes, project.unconverted, leftOut));
  const assets = [...(story.assets ?? []), ...project.sprites].filter(
    ([path]) => staysInside(path) && fileRole(path) === "asset",
  );
  return { ...project, format: importer.label, title: story.title, assets: new Map(assets), notes, leftOut };
}
