import { declaredName, newNameProblem, type AssetMove, type RenameKind } from "#edits";
import { foldName } from "#schemas";
import { moveAssets } from "../assets/move.ts";
import { countOf, prompt, toast } from "../kit/index.ts";
import { applyGesture, getProject, getSnapshot, select, useSelection } from "../state/index.ts";

/** Renames every use as one undo step, and gives their number. A refusal has a message for the writer. */
export async function renameEverywhere(kind: RenameKind, from: string, to: string): Promise<number> {
  const wasSelected = kind === "scene" && useSelection.getState().nodes.includes(foldName(from));
  let uses = 0;
  let moves: AssetMove[] = [];
  const step = Symbol("rename");
  await applyGesture(
    async () => {
      const plan = await getProject().pipeline.ask("planRename", { kind, from, to });
      uses = plan.uses;
      moves = plan.moves;
      return plan.changes;
    },
    { waits: false, step },
  );
  if (wasSelected) await getProject().pipeline.settled();
  const { file, line, origin } = useSelection.getState();
  if (wasSelected && file) select({ file, line }, origin === "script" ? origin : "rename");
  await moveAssets(moves, step);
  return uses;
}

/** Asks for the new name, and gives it once the rename is done. */
export async function askToRename(kind: RenameKind, name: string): Promise<string | undefined> {
  const from = declaredName(await getProject().pipeline.settled(), kind, name);
  if (from === undefined) throw new Error(`No ${kind} is called "${name}".`);
  const to = await prompt({
    title: `Rename the ${kind} "${from}"`,
    message: "It changes wherever it is used. What players read stays as it is, and their saves still load.",
    label: "New name",
    value: from,
    action: "Rename",
    validate: (answer) => newNameProblem(getSnapshot(), kind, name, answer),
  });
  if (to === undefined || to === from) return undefined;
  const uses = await renameEverywhere(kind, name, to);
  toast(`Renamed "${from}" to "${to}" in ${countOf(uses, "place")}.`, { tone: "success" });
  return to;
}
