import { create } from "zustand";
import type { EditorPreferences } from "#schemas";
import { usePreferences } from "./preferences.ts";

export type Theme = "light" | "dark";

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

function applyTheme(): Theme {
  const chosen = usePreferences.getState().theme;
  const system = systemIsDark.matches ? "dark" : "light";
  const theme = chosen === "system" ? system : chosen;
  document.documentElement.dataset.theme = theme;
  return theme;
}

/** A hook, with `getState` and `subscribe` for plain code. The tokens have changed by the time it does. */
export const useTheme = create<Theme>(applyTheme);

const update = (): void => useTheme.setState(applyTheme(), true);
systemIsDark.addEventListener("change", update);
usePreferences.subscribe(update);

export function chooseTheme(theme: EditorPreferences["theme"]): void {
  usePreferences.setState({ theme });
}

/** A token's present value, such as `readToken("--accent")`, for what CSS cannot reach: a canvas, Monaco. */
export function readToken(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(name).trim();
}
