import { GAME_PLUS, foldName, hasNewGamePlus } from "#schemas";
import type { Value, Variable } from "#schemas";
import { createRenamer, endingValues, fitValue } from "#vm";
import type { Story, Values } from "#vm";
import type { Profile } from "../profile.ts";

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
