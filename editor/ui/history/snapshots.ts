import { create } from "zustand";
import type { SnapshotRequest } from "#schemas";
import { LONGEST_SNAPSHOT_NAME } from "#workspace";
import type { SnapshotInfo, Unsubscribe } from "#workspace";
import { formatTime, messageOf, prompt, toast } from "../kit/index.ts";
import { getProject } from "../state/index.ts";
import type { Project } from "../state/index.ts";

const INTERVAL = 5 * 60_000;

export const useSnapshots = create<{ list?: SnapshotInfo[]; failure?: string }>(() => ({}));

export function labelOf({ name, time }: SnapshotInfo): string {
  return name ?? formatTime(time);
}

export async function refreshSnapshots(): Promise<void> {
  try {
    useSnapshots.setState({ list: await getProject().workspace.history.list(), failure: undefined });
  } catch (error) {
    useSnapshots.setState({ failure: messageOf(error) });
  }
}

export async function takeSnapshot(request: SnapshotRequest): Promise<void> {
  await getProject().workspace.history.take(request);
  if (useSnapshots.getState().list) await refreshSnapshots();
}

export async function nameSnapshot(): Promise<void> {
  const name = await prompt({
    title: "Take a snapshot",
    message: "It keeps all of the project's text as it is now, until you delete it.",
    label: "Name",
    placeholder: "First draft",
    action: "Take snapshot",
    validate: ({ length }) =>
      length > LONGEST_SNAPSHOT_NAME ? `Use at most ${LONGEST_SNAPSHOT_NAME} characters.` : undefined,
  });
  if (name === undefined) return;
  await takeSnapshot({ kind: "named", name });
  toast(`Took the snapshot "${name}".`, { tone: "success" });
}

/** Takes a snapshot when the project opens, and again some minutes after each change. */
export function keepSnapshots({ workspace }: Project): Unsubscribe | undefined {
  if (!workspace.canEdit) return undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let hasWarned = false;
  function schedule(): void {
    timer ??= setTimeout(take, INTERVAL);
  }
  function take(): void {
    timer = undefined;
    takeSnapshot({ kind: "automatic" }).catch((error: unknown) => {
      schedule();
      // When saving fails too, the status already shows the cause.
      if (hasWarned || workspace.status().state !== "saved") return;
      hasWarned = true;
      toast(`No automatic snapshot could be taken. ${messageOf(error)}`);
    });
  }
  take();
  const stop = workspace.onChange(schedule);
  return () => {
    stop();
    clearTimeout(timer);
  };
}
