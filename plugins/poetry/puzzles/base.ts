import { listWithOr, schema } from "#language";
import { foldName } from "#schemas";
import type { PuzzleReport } from "#schemas";
import { TASTES_FILE } from "../lexicon/files.ts";
import type { Taste } from "../scoring/index.ts";
import type { PoemContext } from "./context.ts";
import type { PoemFile } from "./format.ts";
import { REACTIONS_FILE } from "./reactions.ts";
import type { PoemConfig } from "./types.ts";

function judgesOf({ judges }: PoemFile, { lexicon: { tastes } }: PoemContext, report: PuzzleReport): Taste[] {
  if (!judges) return [...tastes.values()];
  const found = judges.flatMap((id, index) => {
    const taste = tastes.get(foldName(id));
    if (!taste) report(schema(`"${id}" has no row in ${TASTES_FILE}.`), "judges", index);
    return taste ?? [];
  });
  return [...new Set(found)];
}

export function baseOf(file: PoemFile, context: PoemContext, report: PuzzleReport): PoemConfig {
  const { lexicon, reactions } = context;
  const set = reactions.sets.get(foldName(file.reactions ?? ""));
  if (file.reactions && !set) {
    const names = [...reactions.sets.keys()].filter(Boolean);
    const choice = names.length > 0 ? ` Choose ${listWithOr(names)}.` : "";
    report(schema(`${REACTIONS_FILE} has no set called "${file.reactions}".${choice}`), "reactions");
  }
  const judges = judgesOf(file, context, report);
  const difficulty = file.difficulty ?? 2;
  const usual = reactions.sets.get("");
  return {
    prompt: String(file.prompt ?? ""),
    difficulty,
    seed: file.seed ?? 1,
    judges,
    isPrivate: file.private ?? false,
    hints: file.hints ?? difficulty <= 2,
    rules: lexicon.rules,
    combos: [...lexicon.combos],
    // A modifier may bring in a listener who is no judge.
    reactions: Object.fromEntries(
      Object.keys({ ...usual, ...set }).map((character) => [
        character,
        { ...usual?.[character], ...set?.[character] },
      ]),
    ),
  };
}
