import { PROGRAM_FORMAT, foldName } from "#schemas";
import type { Program, ProjectFile, Rename } from "#schemas";
import type { Declarations } from "./types.ts";

/** The parts of a program that project.yaml and cast.yaml decide. */
export type ProgramHead = Omit<Program, "nodes" | "pools" | "endings" | "puzzles" | "assets">;

function renamesOf({ renamed = {} }: ProjectFile): Rename[] {
  const groups = [
    ["scene", renamed.scenes],
    ["variable", renamed.variables],
    ["stat", renamed.stats],
    ["character", renamed.characters],
    ["asset", renamed.assets],
  ] as const;
  return groups.flatMap(([kind, names = {}]) =>
    Object.entries(names).map(([from, to]) => ({ kind, from: foldName(from), to: foldName(to) })),
  );
}

export function programHead({ settings, variables, cast, optionKinds }: Declarations): ProgramHead {
  return {
    format: PROGRAM_FORMAT,
    title: settings.title,
    id: String(settings.id ?? settings.title),
    ...(settings.author !== undefined && { author: String(settings.author) }),
    language: settings.language ?? "en",
    start: foldName(settings.start),
    variables: [...variables.values()],
    cast: [...cast.values()],
    optionKinds: [...optionKinds.values()],
    renames: renamesOf(settings),
    player: settings.player ?? {},
  };
}

export function targetsOf({ targets = [] }: ProjectFile): string[] {
  return (Array.isArray(targets) ? targets : Object.keys(targets)).map(foldName);
}
