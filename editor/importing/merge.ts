import { parse } from "yaml";
import type { Compilation } from "#compiler";
import { editYamlFile, readPositions, setPositions } from "#edits";
import type { YamlEdit, YamlValue } from "#edits";
import { CAST_FILE, LAYOUT_FILE, PROJECT_FILE, foldName } from "#schemas";
import type { Change, ProjectFiles } from "#schemas";
import { stemOf } from "./import-story.ts";
import { tidyName } from "./write/names.ts";
import type { TakenNames } from "./write/vocabulary.ts";

type Group = Record<string, YamlValue>;

/** The parts of project.yaml that list what scripts use. */
const DECLARATIONS = ["variables", "stats", "directives"];

export function takenNames({ declarations, nodes, chapters }: Compilation): TakenNames {
  const { variables, cast, settings } = declarations;
  return {
    chapters: chapters.map(({ file }) => foldName(tidyName(stemOf(file)))),
    scenes: [...nodes.keys()],
    values: [...variables.keys(), ...cast.keys(), ...Object.keys(settings.stats ?? {}).map(foldName)],
  };
}

function additions(group: Group = {}, ...path: string[]): YamlEdit[] {
  return Object.entries(group).map(([key, value]) => ({ path: [...path, key], value }));
}

/** A table with the same heading gets the new rows. Any other file stays, and the new one lies beside it. */
function addFile({ texts }: ProjectFiles, file: string, text: string): Change {
  const present = texts.get(file);
  const heading = text.slice(0, text.indexOf("\n") + 1);
  if (file.endsWith(".csv") && present?.startsWith(heading)) {
    const insert = (present.endsWith("\n") ? "" : "\n") + text.slice(heading.length);
    return { kind: "edit", file, from: present.length, to: present.length, insert };
  }
  let free = file;
  for (let number = 2; texts.has(free); number++) free = file.replace(/(?=\.\w+$)/, `-${number}`);
  return { kind: "create", file: free, text };
}

/** The changes that add an import to a project. It must have been made with that project's `takenNames`. */
export function addToProject(files: ProjectFiles, imported: ReadonlyMap<string, string>): Change[] {
  return [...imported].flatMap(([file, text]) => {
    if (file === LAYOUT_FILE) return setPositions(files, readPositions(text));
    if (file === CAST_FILE && files.texts.has(file)) return editYamlFile(files, file, additions(parse(text)));
    if (file !== PROJECT_FILE) return addFile(files, file, text);
    const settings: Record<string, Group> = parse(text);
    return editYamlFile(
      files,
      file,
      DECLARATIONS.flatMap((key) => additions(settings[key], key)),
    );
  });
}
