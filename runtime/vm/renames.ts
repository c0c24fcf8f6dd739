import { foldName } from "#schemas";
import type { Program, Rename, SavedRun } from "#schemas";

/** Gives the present name of something that a save mentions. */
export type Renamer = (kind: Rename["kind"], name: string) => string;

export function createRenamer(program: Program, saved: Pick<SavedRun, "retired">): Renamer {
  const renames = new Map(program.renames.map(({ kind, from, to }) => [`${kind} ${from}`, to]));
  for (const known of saved.retired) renames.delete(known);
  const rename: Renamer = (kind, name) => {
    const dot = kind === "variable" ? name.indexOf(".") : -1;
    if (dot < 0) return renames.get(`${kind} ${foldName(name)}`) ?? name;
    return `${rename("character", name.slice(0, dot))}.${rename("stat", name.slice(dot + 1))}`;
  };
  return rename;
}
