import type { ProfileData } from "#schemas";
import { COLLECTIONS, PROFILE_KIND, openProfile, type Profile } from "../profile.ts";
import { fields, listOf, number, optional, recordOf, scalar, text } from "../shape.ts";
import type { Message } from "../strings.ts";

/** Whether a file calls itself a profile, whatever state it is in. */
export function isProfileFile(file: string): boolean {
  return file.slice(0, 100).includes(`"${PROFILE_KIND}"`);
}

function holdsProgress(data: ProfileData): boolean {
  const change = fields({ line: text, pass: number, variable: text, from: scalar, to: scalar });
  return fields({
    game: optional(text),
    variables: optional(listOf(fields([text, scalar]))),
    writes: optional(recordOf(number)),
    playthroughs: optional(recordOf(fields({ passes: recordOf(number), undone: listOf(change) }))),
    features: optional(fields({})),
  })(data);
}

export function openProgress(file: string, game: string): { data: ProfileData } | { refusal: Message } {
  const opened = openProfile(file);
  if ("problem" in opened && opened.problem === "too-new") return { refusal: { key: "saveTooNew" } };
  if ("problem" in opened || !holdsProgress(opened.data)) return { refusal: { key: "saveDamaged" } };
  const title = opened.data.game ?? "";
  return title === game ? opened : { refusal: { key: "saveOtherGame", values: { title } } };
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
