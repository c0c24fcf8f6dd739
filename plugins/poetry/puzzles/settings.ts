import { schema } from "#language";
import { foldName } from "#schemas";
import type { Building } from "./define.ts";

type Path = (string | number)[];

/** Where the player's words go in a given line. */
export const GAP = "___";

/** The text on either side of a line's one gap. */
export function splitAtGap({ report }: Building, line: string, ...path: Path): [string, string] {
  const [before = "", after = "", ...more] = line.split(/_{2,}/);
  if (before === line || more.length > 0) report(schema(`A line needs one gap, written as ${GAP}.`), ...path);
  return [before, after];
}

/** The settings min_THING and max_THING. One that is left out gives way to the other. */
export function spanOf(
  { report }: Building,
  thing: string,
  min: number | undefined,
  max: number | undefined,
  usual: [number, number],
  ...path: Path
): [number, number] {
  const fewest = min ?? Math.min(usual[0], max ?? Infinity);
  const most = max ?? Math.max(usual[1], fewest);
  if (most < fewest)
    report(schema(`"max_${thing}" cannot be less than "min_${thing}".`), ...path, `max_${thing}`);
  return [fewest, most];
}

/** A setting with an entry for each of some characters, by folded id. */
export function byCharacter<Entry, Value>(
  { cast, report }: Building,
  key: string,
  entries: Record<string, Entry> | undefined,
  read: (entry: Entry, id: string) => Value,
): Record<string, Value> {
  const values = Object.entries(entries ?? {}).map(([id, entry]): [string, Value] => {
    if (!cast.has(foldName(id))) report(schema(`Nobody in the cast is called "${id}".`), key, id);
    return [foldName(id), read(entry, id)];
  });
  return Object.fromEntries(values);
}
