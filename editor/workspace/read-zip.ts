// fflate neither checks what it inflates nor stops at the stated size, so zip.js reads other people's zips.
import { Uint8ArrayWriter, ZipReader } from "@zip.js/zip.js/lib/zip-core-native.js";
import type { FileEntry } from "@zip.js/zip.js/lib/zip-core-native.js";
import {
  ASSET_LIMIT,
  LimitError,
  NOT_UTF8,
  PROJECT_FILE,
  TEXT_LIMIT,
  TOO_MANY_LINES,
  decodeText,
  describeLimit,
  fileRole,
  hasTooManyLines,
  mediaTypeOf,
  projectSizeFault,
  staysInside,
} from "#schemas";
import type { ProjectContent } from "./content.ts";
import { refuseNewerProject } from "./project-settings.ts";
import { ReadAhead } from "./read-ahead.ts";

const PROJECT_LIMIT = 1024 * 2 ** 20;
const MOST_FILES = 50_000;
const SYSTEM_FILE = /(^|\/)(__MACOSX\/|\.|Thumbs\.db$|node_modules\/)/;

async function* entriesOf(zip: Blob): AsyncGenerator<FileEntry> {
  const reader = new ZipReader(new ReadAhead(zip), { useWebWorkers: false, checkCrc32: true });
  try {
    // The names are checked below, where the message can give the one at fault.
    for await (const entry of reader.getEntriesGenerator({ filenameValidation: "tolerant" })) {
      if (!entry.directory) yield entry;
    }
  } catch (error) {
    throw new Error("This is not a zip file, or it is damaged.", { cause: error });
  }
}

/** Reads the zip's directory without inflating anything. */
async function listEntries(zip: Blob): Promise<Map<string, FileEntry>> {
  const entries = new Map<string, FileEntry>();
  let count = 0;
  for await (const entry of entriesOf(zip)) {
    if (++count > MOST_FILES) throw new LimitError(`The zip holds more than ${MOST_FILES} files.`);
    // Some Windows programs write "\", and some others begin each name with "./".
    const path = entry.filename.replaceAll("\\", "/").replace(/^\.\//, "");
    if (path.endsWith("/")) continue;
    if (!staysInside(path)) throw new Error(`The zip names a file outside the project: ${entry.filename}`);
    if (entries.has(path)) throw new Error(`The zip holds two files called ${path}.`);
    if (!SYSTEM_FILE.test(path)) entries.set(path, entry);
  }
  return entries;
}

/** The folder in the zip that holds project.yaml: "" or a path that ends in "/". */
function projectFolder(paths: string[]): string {
  const [first, ...others] = paths
    .filter((path) => `/${path}`.endsWith(`/${PROJECT_FILE}`))
    .map((path) => path.slice(0, -PROJECT_FILE.length))
    .sort((a, b) => a.length - b.length);
  if (first === undefined)
    throw new Error(`The zip holds no ${PROJECT_FILE}, so it is not a Scenewright project.`);
  const second = others.find((other) => !other.startsWith(first));
  if (second)
    throw new Error(`The zip holds more than one project: ${first} and ${second}. Zip one of them.`);
  return first;
}

function checkSizes(entries: ReadonlyMap<string, FileEntry>): void {
  let total = 0;
  let text = 0;
  for (const [file, { uncompressedSize }] of entries) {
    const limit = fileRole(file) === "text" ? TEXT_LIMIT : ASSET_LIMIT;
    if (uncompressedSize > limit) throw new LimitError(`${file} is larger than ${describeLimit(limit)}.`);
    total += uncompressedSize;
    if (fileRole(file) === "text") text += uncompressedSize;
  }
  const fault = projectSizeFault({ text });
  if (fault) throw new LimitError(fault);
  if (total > PROJECT_LIMIT)
    throw new LimitError(`The project is larger than ${describeLimit(PROJECT_LIMIT)}.`);
}

async function inflate(file: string, entry: FileEntry): Promise<Uint8Array<ArrayBuffer>> {
  if (entry.encrypted) throw new Error("The zip has a password. Zip the project again without one.");
  try {
    return await entry.getData(new Uint8ArrayWriter());
  } catch (error) {
    throw new Error(`${file} is damaged in the zip.`, { cause: error });
  }
}

export async function readZip(zip: Blob): Promise<ProjectContent> {
  const entries = await listEntries(zip);
  const folder = projectFolder([...entries.keys()]);
  const wanted = new Map<string, FileEntry>();
  const leftOut: string[] = [];
  for (const [path, entry] of entries) {
    const file = path.slice(folder.length);
    if (path.startsWith(folder) && fileRole(file) && !entry.symlink) wanted.set(file, entry);
    else leftOut.push(path);
  }
  checkSizes(wanted);

  const texts = new Map<string, string>();
  const assets = new Map<string, Blob>();
  for (const [file, entry] of wanted) {
    const content = await inflate(file, entry);
    if (fileRole(file) === "asset") {
      assets.set(file, new Blob([content], { type: mediaTypeOf(file) }));
      continue;
    }
    const text = decodeText(content);
    if (text === undefined) throw new Error(`${file} cannot be read. ${NOT_UTF8}`);
    if (hasTooManyLines(text)) throw new LimitError(`${file} cannot be read. ${TOO_MANY_LINES}`);
    texts.set(file, text);
  }
  refuseNewerProject(texts.get(PROJECT_FILE));
  return { texts, assets, leftOut };
}
