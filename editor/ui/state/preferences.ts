import { create } from "zustand";
import { PREFERENCES_FORMAT, parsePreferences, type EditorPreferences } from "#schemas";

const KEY = "scenewright.preferences";
const DEFAULTS: EditorPreferences = {
  format: PREFERENCES_FORMAT,
  theme: "system",
  collapsed: ["bottom"],
  sizes: {},
};

const stored = parsePreferences(localStorage.getItem(KEY) ?? "");

export const usePreferences = create<EditorPreferences>(() =>
  typeof stored === "object" ? stored : DEFAULTS,
);

usePreferences.subscribe((preferences) => {
  if (stored === "too-new") return;
  try {
    localStorage.setItem(KEY, JSON.stringify(preferences));
  } catch {
    // With storage full they still hold until the tab closes, and the save status reports the cause.
  }
});

export function resetLayout(): void {
  usePreferences.setState({ collapsed: DEFAULTS.collapsed, sizes: {} });
}
