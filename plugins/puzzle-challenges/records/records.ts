import type { Player } from "#player";
import type { Journal, Progress } from "../format.ts";

interface Records {
  journal: Journal;
  challenges: Progress;
}

const EMPTY: Records = {
  journal: { format: 1, poems: [] },
  challenges: {
    format: 1,
    levels: {},
    floor: 0,
    dailies: {},
    found: [],
    puzzles: [],
    drafts: {},
    sittings: {},
  },
};

type Keeper = Pick<Player, "longGame" | "profile">;

function stored(player: Keeper, key: keyof Records): { format: number } | undefined {
  return player.longGame.read(key) as { format: number } | undefined;
}

export function isTooNew(player: Keeper, key: keyof Records): boolean {
  return (stored(player, key)?.format ?? 0) > EMPTY[key].format;
}

export function readRecord<Key extends keyof Records>(player: Keeper, key: Key): Records[Key] {
  return (
    (isTooNew(player, key) ? undefined : (stored(player, key) as Records[Key] | undefined)) ?? EMPTY[key]
  );
}

/** Changes a record in the profile, on top of what another tab has stored. One from a newer game stays as it is. */
export function changeRecord<Key extends keyof Records>(
  player: Keeper,
  key: Key,
  change: (record: Records[Key]) => Partial<Records[Key]>,
): void {
  player.profile.catchUp();
  if (isTooNew(player, key)) return;
  const record = readRecord(player, key);
  player.longGame.store(key, { ...record, ...change(record) });
}

export function without<Value>(
  entries: Record<string, Value>,
  isDropped: (key: string) => boolean,
): Record<string, Value> {
  return Object.fromEntries(Object.entries(entries).filter(([key]) => !isDropped(key)));
}
