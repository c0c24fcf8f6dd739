import { toName } from "#language";
import { foldName, type Change, type ProjectFiles } from "#schemas";
import { freeName } from "./graph/story.ts";

const FOLDER = "scenes/";
const EXTENSION = ".story";
/** What Windows, macOS or Linux refuses in a file's name, so that a project opens on all three. */
const FORBIDDEN_SIGN = /[<>:"\\|?*\p{Cc}]/u;
const DEVICE_NAME = /^(con|prn|aux|nul|com\d|lpt\d|node_modules)(\.|$)/i;
const MOST_BYTES = 200;

/** "scenes/act 1/quay.story" is the chapter "act 1/quay". */
export function chapterName(file: string): string {
  return file.slice(FOLDER.length, -EXTENSION.length);
}

export function chapterFile(name: string): string {
  return FOLDER + name + EXTENSION;
}

/** Says why a chapter cannot have this name, if it cannot. `own` is the file that is being renamed. */
export function chapterNameProblem(files: ProjectFiles, name: string, own?: string): string | undefined {
  const sign = FORBIDDEN_SIGN.exec(name);
  if (sign) return `A chapter's name is also its file's name, so it cannot contain ${sign[0]}`;
  if (new TextEncoder().encode(name).length > MOST_BYTES) return "That name is too long for a file.";
  for (const part of name.split("/")) {
    if (part.trim() === "") return "A name must stand on each side of a /.";
    if (/^[. ]|[. ]$/.test(part)) return "A name cannot start or end with a dot or a space.";
    if (DEVICE_NAME.test(part)) return `"${part}" is a name that files cannot have.`;
  }
  const wanted = foldName(chapterFile(name));
  const taken = [...files.texts.keys(), ...(files.unreadable?.keys() ?? [])];
  const clash = taken.find((file) => file !== own && foldName(file) === wanted);
  return clash && `There is already a chapter called "${chapterName(clash)}".`;
}

/** The chapter gets a first scene, so that it has a place on the map. */
export function addChapter(name: string, nodes: ReadonlyMap<string, unknown>): Change[] {
  const scene = freeName(toName(name.toLowerCase()), (id) => nodes.has(id));
  return [{ kind: "create", file: chapterFile(name), text: `== scene ${scene}\n` }];
}

export function renameChapter(file: string, name: string): Change[] {
  return chapterName(file) === name ? [] : [{ kind: "move", file, newFile: chapterFile(name) }];
}
