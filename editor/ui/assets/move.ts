import type { AssetMove } from "#edits";
import { isScoreFile } from "#schemas";
import { getProject } from "../state/index.ts";
import { assetFilesIn } from "./catalogue.ts";

/** Moves files as part of an undo step. One whose new place is taken stays where it is. */
export async function moveAssets(wanted: readonly AssetMove[], step: symbol): Promise<void> {
  const { workspace } = getProject();
  const taken = new Set(assetFilesIn(workspace.files()));
  const free = wanted.filter(({ newFile }) => !taken.has(newFile));
  const scores = free.filter(({ file }) => isScoreFile(file));
  if (scores.length > 0)
    workspace.apply(
      scores.map((move) => ({ kind: "move", ...move })),
      { step },
    );
  const moves = free.filter(({ file }) => !isScoreFile(file));
  for (const { file, newFile } of moves)
    await workspace.writeAsset(newFile, await workspace.readAsset(file), step);
  // Only now, so that a failure leaves every file where it was.
  for (const { file } of moves) await workspace.removeAsset(file, step);
}
