import type { ReactNode } from "react";
import styles from "./display.module.css";

const IS_APPLE = /Mac|iPhone|iPad/.test(navigator.userAgent);
const ARROWS = { ArrowUp: "↑", ArrowDown: "↓", ArrowLeft: "←", ArrowRight: "→" };
const APPLE_KEYS: Record<string, string> = { ...ARROWS, Mod: "⌘", Alt: "⌥", Shift: "⇧" };
const OTHER_KEYS: Record<string, string> = { ...ARROWS, Mod: "Ctrl" };

/** A shortcut is written as "Mod+Shift+F". Mod is ⌘ on a Mac and Ctrl elsewhere. */
export function matchesShortcut(event: KeyboardEvent, shortcut: string): boolean {
  const parts = shortcut.split(/\+(?!$)/);
  const key = parts.pop()!;
  if (parts.includes("Mod") !== (IS_APPLE ? event.metaKey : event.ctrlKey)) return false;
  if (parts.includes("Alt") !== event.altKey || event.getModifierState("AltGraph")) return false;
  // Which signs need Shift depends on the keyboard's layout.
  const isSign = /^[^a-z0-9]$/i.test(key);
  if (!isSign && parts.includes("Shift") !== event.shiftKey) return false;
  if (event.key.toLowerCase() === key.toLowerCase()) return true;
  // A layout without Latin letters, or ⌥, changes the character but not the key.
  return !/^[a-z0-9]$/i.test(event.key) && (event.code === `Key${key}` || event.code === `Digit${key}`);
}

export function Shortcut({ keys }: { keys: string }): ReactNode {
  const names = IS_APPLE ? APPLE_KEYS : OTHER_KEYS;
  const parts = keys.split(/\+(?!$)/).map((key) => names[key] ?? key);
  return <kbd className={styles.shortcut}>{parts.join(IS_APPLE ? "" : "+")}</kbd>;
}
