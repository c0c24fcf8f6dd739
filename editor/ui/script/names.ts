import { create } from "zustand";
import { declaredName, type Named, type RenameKind } from "#edits";
import { lineOf } from "#language";
import type { NameUse } from "#schemas";
import { toast } from "../kit/index.ts";
import { getProject, getSnapshot, reveal, showPanel, useSelection } from "../state/index.ts";
import { askToRename } from "./rename.ts";

/** A pool is declared by each of its members, and a puzzle or an asset by its file. */
function isDeclaredOnce(kind: Named["kind"]): kind is RenameKind {
  return kind !== "pool" && kind !== "puzzle" && kind !== "asset" && kind !== "tag";
}

/** The name whose uses are listed. */
export const useListedName = create<{ named?: Named }>(() => ({}));

export function showUses({ kind, id }: Named): void {
  useListedName.setState({ named: { kind, id } });
  showPanel("uses", { focus: true });
}

export function revealUse({ file, from, to }: NameUse, origin: string, focus: boolean): void {
  const line = lineOf(getProject().workspace.text(file) ?? "", from);
  reveal({ file, line, range: { from, to } }, origin, { focus });
}

/** The lines that the writer left to see a definition, the latest last. */
export const useWayBack = create<{ file: string; line?: number }[]>(() => []);

export function goBack(): void {
  const places = useWayBack.getState();
  useWayBack.setState(places.slice(0, -1), true);
  reveal(places.at(-1)!, "definition", { focus: true });
}

export async function goToDefinition(named: Named): Promise<void> {
  const { kind, id } = named;
  const { file, line } = useSelection.getState();
  if (file !== undefined) useWayBack.setState((places) => [...places, { file, line }], true);
  if (kind === "scene" && getSnapshot().nodes.has(id))
    return reveal({ node: id }, "definition", { focus: true });
  if (!isDeclaredOnce(kind)) return showUses(named);
  const uses = await getProject().pipeline.ask("findUses", { kind, id });
  const declaration = uses.find(({ use }) => use === "declare");
  if (declaration) revealUse(declaration, "definition", true);
  else toast(`No ${kind} is called "${id}".`);
}

export async function renameNamed({ kind, id }: Named): Promise<void> {
  if (!isDeclaredOnce(kind)) return toast("A pool, a puzzle or an asset cannot be renamed here.");
  await askToRename(kind, id);
}

export function displayName({ kind, id }: Named): string {
  return isDeclaredOnce(kind) ? (declaredName(getSnapshot(), kind, id) ?? id) : id;
}
