import { foldName, type Character, type Program } from "#schemas";
import { humanize } from "./art.ts";
import type { Look } from "./scene.ts";
import { formatMessage, type PlayerStrings } from "./strings.ts";

/** Values of the variables that say how characters appear, by folded name, such as "luna.presentation". */
export type Personas = Record<string, string>;

export interface Preset {
  label: string;
  personas: Personas;
}

export function personaVariable(character: Character, part: "presentation" | "name" | "pronouns"): string {
  return `${foldName(character.id)}.${part}`;
}

/** The characters about whom the player has a say. */
export function adjustableCast(program: Program): Character[] {
  return program.cast.filter((character) => character.player || (character.presentations?.length ?? 0) > 1);
}

/** The presentation of that name if the character has it, else their first. */
function presentationNamed(character: Character, name: string | undefined): string | undefined {
  const all = character.presentations ?? [];
  return (all.find(({ id }) => foldName(id) === foldName(name ?? "")) ?? all[0])?.id;
}

export function lookOf(personas: Personas, pack: string): Look {
  return {
    pack,
    presentationOf: (character) =>
      presentationNamed(character, personas[personaVariable(character, "presentation")]),
  };
}

export function castAs(program: Program, pick: (character: Character) => string | undefined): Personas {
  const cast = program.cast.filter((character) => character.presentations?.length);
  return Object.fromEntries(
    cast.map((character) => [
      personaVariable(character, "presentation"),
      presentationNamed(character, pick(character))!,
    ]),
  );
}

export function presentationLabel(id: string, strings: PlayerStrings): string {
  return id === "feminine" || id === "masculine" || id === "nonbinary"
    ? strings[id]
    : humanize(id).toLowerCase();
}

/** The cast as written, then the project's presets or else one for each presentation that several share. */
export function presetsOf(program: Program, strings: PlayerStrings): Preset[] {
  const own = Object.entries(program.player.presets ?? {}).map(([label, choice]) => {
    const pick = ({ id }: Character): string | undefined =>
      typeof choice === "string"
        ? choice
        : Object.entries(choice).find(([name]) => foldName(name) === foldName(id))?.[1];
    return { label, personas: castAs(program, pick) };
  });
  const ids = program.cast.flatMap(
    (character) => character.presentations?.map(({ id }) => foldName(id)) ?? [],
  );
  const shared = [...new Set(ids.filter((id, index) => ids.indexOf(id) < index))].map((id) => ({
    label: formatMessage(
      { key: "everyone", values: { presentation: presentationLabel(id, strings) } },
      strings,
    ),
    personas: castAs(program, () => id),
  }));
  const asWritten = { label: strings.asWritten, personas: castAs(program, () => undefined) };
  const isOffered = own.some(
    ({ personas }) => JSON.stringify(personas) === JSON.stringify(asWritten.personas),
  );
  return [...(isOffered ? [] : [asWritten]), ...(own.length > 0 ? own : shared)];
}
