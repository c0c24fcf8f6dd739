import { PLAYER_STRINGS, fillIn } from "#schemas";
import type { PlayerStrings, StringKey } from "#schemas";

export { PLAYER_STRINGS };
export type { PlayerStrings, StringKey };

export interface Message {
  key: StringKey;
  values?: Record<string, string | number>;
}

export function formatMessage({ key, values }: Message, strings: PlayerStrings = PLAYER_STRINGS): string {
  return fillIn(strings[key] ?? key, values);
}
