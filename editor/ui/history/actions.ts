import type { SceneChange } from "#analysis";
import { restoreScene } from "#edits";
import type { Change, ProjectFiles } from "#schemas";
import { filesOfSnapshot, restoreAll } from "#workspace";
import type { SnapshotInfo } from "#workspace";
import { confirm, formatTime, toast } from "../kit/index.ts";
import { applyGesture, getProject } from "../state/index.ts";
import type { Current } from "../state/index.ts";
import { labelOf, refreshSnapshots, takeSnapshot } from "./snapshots.ts";

export async function readSnapshot(id: string): Promise<ProjectFiles> {
  const { workspace } = getProject();
  return filesOfSnapshot(await workspace.history.read(id), workspace.files().assets);
}

/** Undo ends with the tab, so what a restore replaces is first kept as a snapshot. */
async function restore(
  { id, time }: SnapshotInfo,
  what: string,
  plan: (current: Current, earlier: ProjectFiles) => Change[],
): Promise<void> {
  const earlier = await readSnapshot(id);
  await takeSnapshot({ kind: "automatic", name: `Before restoring from ${formatTime(time)}` });
  await applyGesture((current) => plan(current, earlier));
  toast(`Restored ${what}. Undo takes it back.`, { tone: "success" });
}

export async function restoreEverything(snapshot: SnapshotInfo): Promise<void> {
  const others = getProject().workspace.home.kind === "team" ? ", for everyone on the team" : "";
  const message = `All of the project's text goes back to "${labelOf(snapshot)}"${others}. What you have now is kept as a snapshot.`;
  if (await confirm({ title: "Restore everything?", message, action: "Restore" }))
    await restore(snapshot, "the project", ({ files }, earlier) => restoreAll(files, earlier));
}

export function restoreOneScene(snapshot: SnapshotInfo, { before, after }: SceneChange): Promise<void> {
  return restore(snapshot, `"${(after ?? before!).name}"`, (current, earlier) =>
    restoreScene(current, earlier, before!, after?.id),
  );
}

export async function deleteSnapshot(snapshot: SnapshotInfo): Promise<void> {
  const message = "The project stays as it is. This cannot be undone.";
  if (
    !(await confirm({
      title: `Delete "${labelOf(snapshot)}"?`,
      message,
      action: "Delete",
      danger: true,
      isFinal: true,
    }))
  )
    return;
  await getProject().workspace.history.remove(snapshot.id);
  await refreshSnapshots();
}
