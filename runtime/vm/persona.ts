import { PRONOUN_FORMS } from "#schemas";
import type { Character, Persona, Trait, Value } from "#schemas";

const USUAL_FORMS = new Map([
  ["she", ["she", "her", "her", "hers", "herself"]],
  ["he", ["he", "him", "his", "his", "himself"]],
  ["they", ["they", "them", "their", "theirs", "themself"]],
  ["it", ["it", "it", "its", "its", "itself"]],
]);

/** A character's name and pronouns, given a way to read the story's variables. */
export function personaOf(character: Character, read: (variable: string) => Value | undefined): Persona {
  if (character.player) {
    return { name: String(read(`${character.id}.name`)), pronouns: String(read(`${character.id}.pronouns`)) };
  }
  const chosen = character.presentations && read(`${character.id}.presentation`);
  const persona = character.presentations?.find(({ id }) => id === chosen) ?? character;
  if (character.nameFrom === undefined) return persona;
  return { name: String(read(character.nameFrom) ?? "") || persona.name, pronouns: persona.pronouns };
}

function pronounForms(pronouns: string): string[] {
  const given = pronouns.split("/").map((form) => form.trim());
  const subject = given[0] ?? "";
  const usual = USUAL_FORMS.get(subject.toLowerCase());
  // "she/they" and "she/her/hers" name a usual set; they do not list its forms in order.
  if (usual && given.length < PRONOUN_FORMS.length) return usual;
  const object = given[1] || subject;
  const possessive = given[2] || `${object}'s`;
  const independent = given[3] || (possessive.endsWith("s") ? possessive : `${possessive}s`);
  return [subject, object, possessive, independent, given[4] || `${object}self`];
}

export function traitOf(persona: Persona, trait: Trait): Value {
  if (trait === "name") return persona.name;
  const forms = pronounForms(persona.pronouns);
  if (trait === "plural") return forms[0]?.toLowerCase() === "they";
  return forms[PRONOUN_FORMS.indexOf(trait)] ?? "";
}
