import { GAME_PLUS, PLAYTHROUGHS, foldName, hasNewGamePlus } from "#schemas";
import type { Value, Variable } from "#schemas";
import { createRenamer, endingValues, fitValue, valuesAfter } from "#vm";
import type { Run, Story, Values } from "#vm";
import type { Profile } from "./profile.ts";

function kept({ program }: Story, keep: Variable["keep"]): Variable[] {
  return program.variables.filter((variable) => variable.keep === keep);
}

function stored(story: Story, profile: Profile, keep: Variable["keep"]): Values {
  const rename = createRenamer(story.program, { retired: [] });
  const values = new Map(
    profile.variables.map(([name, value]) => [foldName(rename("variable", name)), value]),
  );
  const own = new Map(profile.variables);
  return kept(story, keep).map((variable) => {
    const id = foldName(variable.name);
    return [variable.name, fitValue(variable, own.get(id) ?? values.get(id) ?? variable.start)];
  });
}

/** The profile's variables as they are now, whichever game or save is being played. */
export function profileValues(story: Story, profile: Profile): Values {
  if (!hasNewGamePlus(story.program)) return [];
  const endings = endingValues(story.linked, profile.list("endings"));
  return [...new Map([...stored(story, profile, "profile"), ...endings])];
}

/** What the last finished game hands to New Game+, or undefined if none has been finished. */
export function carriedValues(story: Story, profile: Profile): Values | undefined {
  const values = stored(story, profile, "new_game_plus");
  return values.some(([name, value]) => name === GAME_PLUS && value !== 0) ? values : undefined;
}

/** Stores what a move changed. */
export function keepChanges(story: Story, profile: Profile, before: Run, after: Run): void {
  for (const { name } of kept(story, "profile")) {
    const value = after.get(name)!;
    if (value !== before.get(name)) profile.setVariable(name, value);
  }
}

/** Stores what a run that has reached an ending hands on. Only its first ending counts as a playthrough. */
export function keepEnding(story: Story, profile: Profile, run: Run, isFirst: boolean): void {
  if (!hasNewGamePlus(story.program)) return;
  const values = new Map<string, Value>(valuesAfter(run));
  const names = [...kept(story, "new_game_plus").map(({ name }) => name), ...(isFirst ? [PLAYTHROUGHS] : [])];
  for (const name of names) profile.setVariable(name, values.get(name)!);
}
