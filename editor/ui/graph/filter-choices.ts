import { STATUSES } from "#language";
import type { MenuAction, MenuItem } from "../kit/index.ts";
import { getSnapshot } from "../state/index.ts";
import { useFilter, type Filter } from "./filter.ts";
import { pick } from "./picker.tsx";

function toggle<Key extends keyof Filter>(label: string, key: Key, value: Filter[Key]): MenuAction {
  const checked = useFilter.getState()[key] === value;
  return { label, checked, run: () => useFilter.setState({ [key]: checked ? undefined : value }) };
}

function choices(): Record<"characters" | "statuses" | "problems", MenuAction[]> {
  const { cast } = getSnapshot().declarations;
  return {
    characters: [...cast].map(([id, { name }]) => toggle(`With ${name}`, "character", id)),
    statuses: [
      ...STATUSES.map((status) => toggle(`Status: ${status}`, "status", status)),
      toggle("No status", "status", "none"),
    ],
    problems: [toggle("With a problem", "hasProblem", true)],
  };
}

export function filterMenu(): MenuItem[] {
  const { characters, statuses, problems } = choices();
  return [
    { label: "Character", items: characters, disabled: characters.length === 0 },
    { label: "Status", items: statuses },
    ...problems,
  ];
}

export async function askForFilter(): Promise<void> {
  const all = Object.values(choices()).flat();
  const choice = await pick(
    "Show which scenes?",
    all.map(({ label, checked, run }) => ({ title: label, note: checked ? "on" : undefined, value: run })),
  );
  choice?.value?.();
}
