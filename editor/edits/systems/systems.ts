import { PROJECT_FILE, foldName, isScriptFile, type Change } from "#schemas";
import { chapterFile } from "../chapters.ts";
import { freeName, type CompiledStory } from "../graph/story.ts";
import { indentStep, reindent } from "../statements/indent.ts";
import { EditRefused } from "../text-edits.ts";
import { editYamlFile } from "../yaml/edit-yaml.ts";
import { absence, calendar } from "./calendar.ts";
import { SystemDraft, type StorySystem } from "./draft.ts";
import { gifts, ladders, moods, optionKinds, tension } from "./feelings.ts";
import { confession, date, jealousy } from "./romance.ts";

export const STORY_SYSTEMS: readonly StorySystem[] = [
  ladders,
  moods,
  tension,
  optionKinds,
  gifts,
  date,
  confession,
  jealousy,
  calendar,
  absence,
];

export interface AddedSystem {
  changes: Change[];
  /** The new chapter that holds its scenes. */
  file: string;
  /** The line of script that plays it. */
  use: string;
}

/** Only adds: no variable, scene or file of the project is changed. `characters` fill the system's roles. */
export function addSystem(
  story: CompiledStory,
  system: StorySystem,
  characters: readonly string[],
): AddedSystem {
  const { files, snapshot } = story;
  if (snapshot.declarations.isPartial)
    throw new EditRefused("Correct the mistake in project.yaml or cast.yaml first.");
  const ids = system.roles.map((role, index) => {
    const character = snapshot.declarations.cast.get(foldName(characters[index] ?? ""));
    if (!character) throw new EditRefused(`Choose someone from the cast for "${role}".`);
    return character.id;
  });
  if (new Set(ids).size < ids.length) throw new EditRefused("Choose two different characters.");

  const draft = new SystemDraft(story);
  const { script, use } = system.write(draft, ...ids);
  const pathOf = (name: string): string => chapterFile(`systems/${name}`);
  const file = pathOf(freeName([...ids, system.id].join("_"), (name) => draft.hasFile(pathOf(name))));
  const scripts = [...files.texts].filter(([path]) => isScriptFile(path)).map(([, text]) => text);
  const created = [
    [file, `${reindent(script, "", indentStep(...scripts)).join("\n")}\n`] as const,
    ...draft.tables,
  ];
  const changes: Change[] = created.map(([path, text]) => ({ kind: "create", file: path, text }));
  return { changes: [...changes, ...editYamlFile(files, PROJECT_FILE, draft.settings)], file, use };
}
