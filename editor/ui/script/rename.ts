import { declaredName, newNameProblem, spriteMoves, type RenameKind } from "#edits";
import { foldName } from "#schemas";
import { attempt, countOf, prompt, toast } from "../kit/index.ts";
import { applyGesture, getProject, getSnapshot, select, useSelection } from "../state/index.ts";

/** Sprites move one batch after another, however fast the writer undoes and redoes. */
let moving: Promise<unknown> = Promise.resolve();

async function moveSprites(from: string, to: string): Promise<void> {
  const { workspace } = getProject();
  const files = workspace.files();
  const moves = spriteMoves(files, from, to).filter(({ newFile }) => !files.assets.has(newFile));
  for (const { file, newFile } of moves) await workspace.writeAsset(newFile, await workspace.readAsset(file));
  // Only now, so that a failure leaves every picture where it was.
  for (const { file } of moves) await workspace.removeAsset(file);
}

function queueMove(from: string, to: string): Promise<void> {
  const move = moving.then(() => moveSprites(from, to));
  moving = move.catch(() => undefined);
  return move;
}

/** Assets are outside the undo history, so the folder follows whenever the cast trades one id for the other. */
function keepSpritesWithCharacter(...names: [string, string]): void {
  let { cast } = getSnapshot().declarations;
  getProject().pipeline.subscribe(() => {
    const before = cast;
    ({ cast } = getSnapshot().declarations);
    const gone = names.find((name) => before.has(foldName(name)) && !cast.has(foldName(name)));
    const come = names.find((name) => !before.has(foldName(name)) && cast.has(foldName(name)));
    if (gone && come) attempt(() => queueMove(gone, come));
  });
}

/** Renames every use as one undo step, and gives their number. A refusal has a message for the writer. */
export async function renameEverywhere(kind: RenameKind, from: string, to: string): Promise<number> {
  const wasSelected = kind === "scene" && useSelection.getState().nodes.includes(foldName(from));
  let uses = 0;
  let hasSprites = false;
  await applyGesture(
    async () => {
      const plan = await getProject().pipeline.ask("planRename", { kind, from, to });
      uses = plan.uses;
      hasSprites = plan.moves.length > 0;
      return plan.changes;
    },
    { waits: false },
  );
  if (wasSelected || hasSprites) await getProject().pipeline.settled();
  const { file, line, origin } = useSelection.getState();
  if (wasSelected && file) select({ file, line }, origin === "script" ? origin : "rename");
  if (hasSprites) {
    keepSpritesWithCharacter(from, to);
    await queueMove(from, to);
  }
  return uses;
}

/** Asks for the new name, and gives it once the rename is done. */
export async function askToRename(kind: RenameKind, name: string): Promise<string | undefined> {
  const from = declaredName(await getProject().pipeline.settled(), kind, name);
  if (from === undefined) throw new Error(`No ${kind} is called "${name}".`);
  const to = await prompt({
    title: `Rename the ${kind} "${from}"`,
    message: "Every use changes, and no prose. Players' saves still load.",
    label: "New name",
    value: from,
    action: "Rename",
    validate: (answer) => newNameProblem(getSnapshot(), kind, from, answer),
  });
  if (to === undefined || to === from) return undefined;
  const uses = await renameEverywhere(kind, from, to);
  toast(`Renamed "${from}" to "${to}" in ${countOf(uses, "place")}.`, { tone: "success" });
  return to;
}
