import { strToU8, unzipSync, zipSync } from "fflate";
import type { UnzipFileInfo, Zippable } from "fflate";
import { ASSET_LIMIT, NOT_UTF8, PROJECT_FILE, TEXT_LIMIT } from "#schemas";
import { decodeText, describeLimit, fileRole, staysInside } from "#schemas";
import type { ProjectContent } from "./content.ts";
import { refuseNewerProject } from "./format.ts";

const ZIP_LIMIT = 1024 * 2 ** 20;
const MOST_FILES = 50_000;
const SYSTEM_FILE = /(^|\/)(__MACOSX\/|\.|Thumbs\.db$|node_modules\/)/;

/** A zip that unpacks to a project's folder. */
export async function projectToZip(
  content: Pick<ProjectContent, "texts"> & Partial<ProjectContent>,
): Promise<Blob> {
  const entries: Zippable = {};
  for (const [file, text] of content.texts) entries[file] = [strToU8(text), { level: 3 }];
  // Pictures and sound are compressed already.
  for (const [file, blob] of content.assets ?? []) {
    entries[file] = [new Uint8Array(await blob.arrayBuffer()), { level: 0 }];
  }
  return new Blob([new Uint8Array(zipSync(entries))], { type: "application/zip" });
}

function unzip(bytes: Uint8Array, filter: (entry: UnzipFileInfo) => boolean): Record<string, Uint8Array> {
  try {
    return unzipSync(bytes, { filter });
  } catch (error) {
    if (error instanceof Error && !("code" in error)) throw error;
    throw new Error("This is not a zip file, or it is damaged.", { cause: error });
  }
}

/** Some Windows programs write "\" in a zip, and some others begin each name with "./". */
function pathOf(entry: string): string {
  return entry.replaceAll("\\", "/").replace(/^\.\//, "");
}

/** Reads the zip's directory without inflating anything. Gives the size of each file. */
function listEntries(bytes: Uint8Array): Map<string, number> {
  const sizes = new Map<string, number>();
  let count = 0;
  unzip(bytes, ({ name, size, originalSize }) => {
    if (++count > MOST_FILES) throw new Error(`The zip holds more than ${MOST_FILES} files.`);
    const path = pathOf(name);
    if (path === "" || path.endsWith("/")) return false;
    if (!staysInside(path)) throw new Error(`The zip names a file outside the project: ${name}`);
    if (sizes.has(path)) throw new Error(`The zip holds two files called ${path}.`);
    if (!SYSTEM_FILE.test(path)) sizes.set(path, Math.max(size, originalSize));
    return false;
  });
  return sizes;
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

/** Throws, with a message for the writer, unless the whole project can be read. */
export async function projectFromZip(zip: Blob): Promise<ProjectContent> {
  const tooLarge = `The project is larger than ${describeLimit(ZIP_LIMIT)}.`;
  if (zip.size > ZIP_LIMIT) throw new Error(tooLarge);
  const bytes = new Uint8Array(await zip.arrayBuffer());
  const sizes = listEntries(bytes);
  const folder = projectFolder([...sizes.keys()]);

  const wanted = new Set<string>();
  const leftOut: string[] = [];
  let total = 0;
  for (const [path, size] of sizes) {
    const role = path.startsWith(folder) ? fileRole(path.slice(folder.length)) : undefined;
    if (!role) {
      leftOut.push(path);
      continue;
    }
    const limit = role === "text" ? TEXT_LIMIT : ASSET_LIMIT;
    if (size > limit) throw new Error(`${path} is larger than ${describeLimit(limit)}.`);
    total += size;
    if (total > ZIP_LIMIT) throw new Error(tooLarge);
    wanted.add(path);
  }

  const texts = new Map<string, string>();
  const assets = new Map<string, Blob>();
  for (const [name, content] of Object.entries(unzip(bytes, (entry) => wanted.has(pathOf(entry.name))))) {
    const file = pathOf(name).slice(folder.length);
    if (fileRole(file) === "asset") {
      assets.set(file, new Blob([new Uint8Array(content)]));
      continue;
    }
    const text = decodeText(content);
    if (text === undefined) throw new Error(`${file} cannot be read. ${NOT_UTF8}`);
    texts.set(file, text);
  }
  refuseNewerProject(texts.get(PROJECT_FILE));
  return { texts, assets, leftOut };
}
