import type { Input, Moment } from "#game";
import { outcomeAt } from "#schemas";
import { lengthOf } from "../../code/memory-map.ts";
import { ALPHABET, ANSWER_COLUMNS } from "../../limits.ts";
import type { Profile } from "../../profile.ts";
import { ROW_PITCH, menuPage, panelFor } from "../../screen/layout.ts";
import type { Screen, View } from "../../screen/screen.ts";
import type { Font } from "../../text/font.ts";

/** What a key does: it changes the view of a moment, or moves the story on. */
export type Reaction = { view: View } | { input: Input } | undefined;

export interface Showing {
  /** Missing on the title screen. */
  moment?: Moment;
  screen: Screen;
  view: View;
  profile: Profile;
}

type Menu = NonNullable<Screen["menu"]>;

const STEPS: Partial<Record<string, number>> = { ArrowUp: -1, ArrowDown: 1 };
const NUDGES: Partial<Record<string, number>> = { ArrowLeft: -2, ArrowRight: 2 };

function isConfirm(key: string): boolean {
  return key === "Enter" || key === " ";
}

function inMenu({ items, cursor }: Menu, key: string, isQuestion: boolean): Reaction {
  const step = STEPS[key];
  if (step) return { view: { cursor: (cursor + step + items.length) % items.length } };
  const item = items[cursor];
  if (!isConfirm(key) || !item || item.locked) return undefined;
  if (isQuestion) return { input: { type: "answer", text: item.text } };
  return { input: { type: "choose", index: items.slice(0, cursor).filter(({ locked }) => !locked).length } };
}

function inField(typed: string, key: string, room: number): Reaction {
  if (key === "Enter") return { input: { type: "answer", text: typed } };
  if (key === "Backspace") return { view: { typed: typed.slice(0, -1) } };
  if (key.length !== 1 || !ALPHABET.includes(key)) return undefined;
  return { view: { typed: (typed + key).slice(0, room) } };
}

function onBar({ timing, position }: NonNullable<Screen["bar"]>, key: string): Reaction {
  const nudge = NUDGES[key];
  if (nudge) return { view: { position: Math.min(100, Math.max(0, position + nudge)) } };
  return isConfirm(key) ? { input: { type: "choose", index: outcomeAt(timing, position) } } : undefined;
}

/** `key` is a KeyboardEvent's. */
export function reactionTo(key: string, { moment, screen, view, profile }: Showing): Reaction {
  const prompt = moment?.prompt;
  if (screen.menu) return inMenu(screen.menu, key, prompt?.type === "ask");
  if (screen.bar) return onBar(screen.bar, key);
  if (screen.field && prompt?.type === "ask") {
    const variable = profile.declared.variable(prompt.variable);
    const room = Math.min(ANSWER_COLUMNS, variable?.type === "text" ? lengthOf(variable) : Infinity);
    return inField(screen.field.typed, key, room);
  }
  if (!isConfirm(key)) return undefined;
  const page = (view.page ?? 0) + 1;
  return page < (screen.box?.pages ?? 1) ? { view: { page } } : { input: { type: "next" } };
}

/** The index of the item that lies at a pixel of the screen. */
export function itemAt({ items, cursor }: Menu, font: Font, x: number, y: number): number | undefined {
  const { top, rows } = menuPage(items.length, cursor);
  const panel = panelFor(rows, font);
  const row = Math.floor((y - panel.y - 4) / ROW_PITCH);
  const isInside = x >= panel.x && x < panel.x + panel.width && row >= 0 && row < rows;
  return isInside && top + row < items.length ? top + row : undefined;
}
