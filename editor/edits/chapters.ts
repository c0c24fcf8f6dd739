import { planPath, readPlanFile } from "#compiler";
import { toName } from "#language";
import { PLAN_FILE, foldName, type Change, type ProjectFiles } from "#schemas";
import { renamePosition } from "./graph/layout.ts";
import { freeName } from "./graph/story.ts";
import { editYamlFile } from "./yaml/edit-yaml.ts";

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

/** An item that names a folder with other scripts in it goes on meaning that folder. */
function renameInPlan(files: ProjectFiles, file: string, name: string): Change[] {
  const others = [...files.texts.keys()].filter((other) => other !== file && other.startsWith(FOLDER));
  const isOnlyIn = (folder: string): boolean =>
    planPath(file).startsWith(folder) && !others.some((other) => planPath(other).startsWith(folder));
  const { items = {} } = readPlanFile(files.texts.get(PLAN_FILE)).value;
  const edits = Object.entries(items).flatMap(([key, { chapter }]) => {
    const folder = planPath(String(chapter));
    const isLost = chapter !== undefined && isOnlyIn(folder) && !planPath(name).startsWith(folder);
    return isLost ? { path: ["items", key, "chapter"], value: name } : [];
  });
  return edits.length > 0 ? editYamlFile(files, PLAN_FILE, edits) : [];
}

export function renameChapter(files: ProjectFiles, file: string, name: string): Change[] {
  if (chapterName(file) === name) return [];
  const newFile = chapterFile(name);
  return [
    { kind: "move", file, newFile },
    ...renamePosition(files, file, newFile),
    ...renameInPlan(files, file, name),
  ];
}
