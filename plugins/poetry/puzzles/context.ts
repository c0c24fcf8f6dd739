import { keepLatest } from "#compiler";
import { foldName } from "#schemas";
import type { Character, PuzzleProject, Variable } from "#schemas";
import { spellPath } from "../lexicon/files.ts";
import { createLexiconReader, lexiconSource } from "../lexicon/lexicon.ts";
import type { Lexicon } from "../lexicon/lexicon.ts";
import { REACTIONS_FILE, readReactions } from "./reactions.ts";
import type { Reactions } from "./reactions.ts";

/** All that a poem puzzle is built from, besides its own file. */
export interface PoemContext {
  lexicon: Lexicon;
  reactions: Reactions;
  cast: ReadonlyMap<string, Character>;
  /** The numbers that every character has: each name as declared, by its folded name. */
  stats: ReadonlyMap<string, string>;
}

function statsOf(
  variables: ReadonlyMap<string, Variable>,
  { renamed }: PuzzleProject["settings"],
): Map<string, string> {
  const names = [...variables.values()].flatMap(({ name, character, type }) =>
    character !== undefined && (type === "whole" || type === "decimal")
      ? name.slice(character.length + 1)
      : [],
  );
  const stats = new Map(names.map((name) => [foldName(name), name]));
  // Poems raise "affinity" unless they name other stats, and go on doing so after it is renamed.
  const former = Object.entries(renamed?.stats ?? {}).find(([name]) => foldName(name) === "affinity");
  const present = former && stats.get(foldName(former[1]));
  if (present !== undefined && !stats.has("affinity")) stats.set("affinity", present);
  return stats;
}

// These are caches of pure functions. One of each serves every puzzle type, so a sheet is read once.
export const sharedLexicon = createLexiconReader();
const reactionsOf = keepLatest((file: string, text: string, ids: string) =>
  readReactions(file, text, ids.split(" ")),
);
const assemble = keepLatest(
  (
    lexicon: Lexicon,
    reactions: Reactions,
    cast: PuzzleProject["cast"],
    variables: PuzzleProject["variables"],
    settings: PuzzleProject["settings"],
  ): PoemContext => ({
    lexicon,
    reactions,
    cast,
    stats: statsOf(variables, settings),
  }),
);

export function reactionsIn(texts: PuzzleProject["texts"], cast: Iterable<Character>): Reactions {
  const file = spellPath(texts, REACTIONS_FILE);
  return reactionsOf(file, texts.get(file) ?? "", [...cast].map(({ id }) => foldName(id)).join(" "));
}

/** The words and tables. Each stays the same object until its files change. */
export function poemTables({ texts, settings, cast }: PuzzleProject): [Lexicon, Reactions] {
  return [sharedLexicon(lexiconSource(texts, settings, cast.values())), reactionsIn(texts, cast.values())];
}

export function poemContext(project: PuzzleProject): PoemContext {
  return assemble(...poemTables(project), project.cast, project.variables, project.settings);
}
