import type { SystemDraft } from "./draft.ts";

// What more than one system uses. Whichever is added first declares it.

export function affinityStat(draft: SystemDraft): string {
  return draft.stat("affinity", {
    start: 0,
    min: 0,
    max: 100,
    levels: { stranger: 0, friend: 20, confidant: 40 },
  });
}

export function romanceStat(draft: SystemDraft): string {
  return draft.stat("romance", {
    start: 0,
    min: 0,
    max: 100,
    levels: { unstirred: 0, spark: 10, smitten: 45 },
  });
}

export function datingStat(draft: SystemDraft): string {
  return draft.stat("dating", false);
}

export function dayVariable(draft: SystemDraft): string {
  return draft.variable("day", { start: 1, min: 1, max: 9999 });
}
