import type { AssetMove } from "#edits";
import { getProject } from "../state/index.ts";

/** Moves files as part of an undo step. One whose new place is taken stays where it is. */
export async function moveAssets(wanted: readonly AssetMove[], step: symbol): Promise<void> {
  const { workspace } = getProject();
  const moves = wanted.filter(({ newFile }) => !workspace.files().assets.has(newFile));
  for (const { file, newFile } of moves)
    await workspace.writeAsset(newFile, await workspace.readAsset(file), step);
  // Only now, so that a failure leaves every file where it was.
  for (const { file } of moves) await workspace.removeAsset(file, step);
}
