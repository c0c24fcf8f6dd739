import type { Declarations } from "#compiler";
import type { YamlGroup } from "#edits";
import { toName } from "#language";
import { foldName } from "#schemas";

/** Each reads well on the player's dark text box. */
const COLORS = ["#e0926b", "#8fb4e8", "#8fc98a", "#d99ad0", "#e3c265", "#6fcfc8", "#b3a4e0", "#f08c8c"];

/** A cast entry for a name, with an id and a colour that nobody has. */
export function newCharacter(
  name: string,
  { cast, variables }: Declarations,
): { id: string; entry: YamlGroup } {
  const base = toName(name.toLowerCase());
  let id = base;
  for (let number = 2; cast.has(foldName(id)) || variables.has(foldName(id)); number++)
    id = `${base}_${number}`;
  const used = new Set(Array.from(cast.values(), ({ color }) => color));
  const color = COLORS.find((candidate) => !used.has(candidate)) ?? COLORS[cast.size % COLORS.length]!;
  return { id, entry: { name, color } };
}
