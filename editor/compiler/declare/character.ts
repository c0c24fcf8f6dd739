import { foldName } from "#schemas";
import type { CastEntry, Character, Presentation, Variable } from "#schemas";

/** A character has these of its own, so no stat may take their names. */
export const CHARACTER_TRAITS = ["name", "pronoun", "pronouns", "presentation"];

const PLAYER_NAME_LENGTH = 16;
const USUAL_PRONOUNS = new Map([
  ["feminine", "she/her"],
  ["masculine", "he/him"],
  ["nonbinary", "they/them"],
]);

export function declareCharacter(id: string, entry: CastEntry): Character {
  const name = String(entry.name ?? id);
  const pronouns = entry.pronouns ?? "they/them";
  const presentations = Object.entries(entry.presentations ?? {}).map(
    ([form, persona], index): Presentation => ({
      id: form,
      name: String(persona.name ?? name),
      pronouns:
        persona.pronouns ??
        (index === 0 ? entry.pronouns : undefined) ??
        USUAL_PRONOUNS.get(foldName(form)) ??
        pronouns,
    }),
  );
  return {
    id,
    name: presentations[0]?.name ?? name,
    pronouns: presentations[0]?.pronouns ?? pronouns,
    expressions: (entry.expressions ?? []).map(foldName),
    ...(entry.color !== undefined && { color: entry.color }),
    ...(entry.about !== undefined && { about: String(entry.about) }),
    ...(presentations.length > 0 && { presentations }),
    ...(entry.player && { player: true }),
  };
}

/** The variables that hold what a player chooses about a character. */
export function personaVariables({ id, name, pronouns, presentations, player }: Character): Variable[] {
  const chosen = { character: id, setByPlayer: true } as const;
  const variables: Variable[] = [];
  if (player) {
    const maxLength = Math.max(PLAYER_NAME_LENGTH, name.length);
    variables.push({ ...chosen, name: `${id}.name`, type: "text", start: name, maxLength });
    variables.push({ ...chosen, name: `${id}.pronouns`, type: "text", start: pronouns });
  }
  if (presentations) {
    const values = presentations.map((presentation) => presentation.id);
    variables.push({ ...chosen, name: `${id}.presentation`, type: "one_of", start: values[0]!, values });
  }
  return variables;
}
