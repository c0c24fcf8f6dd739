import { GAME_PLUS, foldName, hasNewGamePlus } from "#schemas";
import type { ProfileData, Value, Variable } from "#schemas";
import { createRenamer, endingValues, fitValue } from "#vm";
import type { Story, Values } from "#vm";
import { COLLECTIONS, type Profile } from "../profile.ts";

export function keptVariables({ program }: Story, keep: Variable["keep"]): Variable[] {
  return program.variables.filter((variable) => variable.keep === keep);
}

function storedValues(story: Story, profile: Profile, keep: Variable["keep"]): Values {
  const { variables = [] } = profile.entries;
  const rename = createRenamer(story.program, { retired: [] });
  const renamed = new Map(variables.map(([name, value]) => [foldName(rename("variable", name)), value]));
  const own = new Map(variables);
  return keptVariables(story, keep).map((variable) => {
    const id = foldName(variable.name);
    return [variable.name, fitValue(variable, own.get(id) ?? renamed.get(id) ?? variable.start)];
  });
}

/** The profile's variables as they are now, whichever game or save is being played. */
export function profileValues(story: Story, profile: Profile): Values {
  if (!hasNewGamePlus(story.program)) return [];
  const endings = endingValues(story.linked, profile.list("endings"));
  return [...new Map([...storedValues(story, profile, "profile"), ...endings])];
}

/** What the last finished game hands to New Game+, or undefined if none has been finished. */
export function carriedValues(story: Story, profile: Profile): Values | undefined {
  const values = storedValues(story, profile, "new_game_plus");
  return values.some(([name, value]) => name === GAME_PLUS && value !== 0) ? values : undefined;
}

export function writesOf(profile: Profile, variable: string): number {
  const { writes = {} } = profile.entries;
  return Object.hasOwn(writes, variable) ? writes[variable]! : 0;
}

/** `writes` is given to take a write back. */
export function storeValue(profile: Profile, name: string, value: Value, writes?: number): void {
  const id = foldName(name);
  const count = writes ?? writesOf(profile, id) + 1;
  profile.amend(`variable ${id}`, (entries) => {
    entries.variables = [...new Map(entries.variables).set(id, value)];
    entries.writes = { ...entries.writes, [id]: count };
  });
}

/**
 * Takes over an exported profile's progress as a whole, because a reward and the record that it was given belong
 * together. The settings stay, and so does all that has been read or found here.
 */
export function replaceProgress(profile: Profile, file: ProfileData): void {
  const { seen, variables, writes, playthroughs } = file;
  for (const collection of COLLECTIONS) for (const id of seen[collection]) profile.add(collection, id);
  const features = { ...file.features };
  for (const key of profile.annexes.keys()) features[key] = profile.read(key);
  profile.amend("progress", (entries) =>
    Object.assign(entries, { variables, writes, playthroughs, features }),
  );
  for (const [key, annex] of profile.annexes) if (file.features?.[key]) annex.import(file.features[key]);
}

/** The text of a profile's file, with the records that its features keep elsewhere. */
export function exportProgress(profile: Profile, game: string): string {
  const annexed = [...profile.annexes].map(([key, annex]): [string, unknown] => [key, annex.export()]);
  return profile.export(game, { ...profile.entries.features, ...Object.fromEntries(annexed) });
}
