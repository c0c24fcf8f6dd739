import type { SnapshotInfo } from "./history.ts";

const HOUR = 3_600_000;
export const DAY = 24 * HOUR;

/** Past each age, only the last automatic snapshot of each period is kept. docs/history.md states these. */
const STAGES = [
  { age: 60 * DAY, period: 7 * DAY },
  { age: 2 * DAY, period: DAY },
  { age: 4 * HOUR, period: HOUR },
];

/** Those that can go, of a list with the newest first. */
export function surplus(snapshots: readonly SnapshotInfo[], now: number): SnapshotInfo[] {
  const covered = new Set<string>();
  return snapshots.filter(({ kind, name, time }) => {
    const stage = STAGES.find(({ age }) => now - time > age);
    // One with a name holds what a restore replaced, and the later ones of its period do not.
    if (kind === "named" || !stage || (name !== undefined && stage !== STAGES[0])) return false;
    const period = `${stage.period} ${Math.floor(time / stage.period)}`;
    const isCovered = covered.has(period);
    covered.add(period);
    return isCovered;
  });
}
