import { Keyboard, Search } from "lucide-react";
import type { EditorPart } from "../state/index.ts";
import { openPalette } from "./palette.tsx";
import { showShortcuts } from "./shortcuts.tsx";

export const palettePart: EditorPart = {
  commands: [
    {
      id: "palette.open",
      title: "Open the command palette",
      group: "Help",
      icon: Search,
      shortcut: ["Mod+K", "Mod+Shift+P", "F1"],
      run: () => openPalette("everything"),
    },
    {
      id: "palette.places",
      title: "Go to a scene…",
      group: "Go to",
      icon: Search,
      shortcut: "Mod+P",
      run: () => openPalette("places"),
    },
    {
      id: "help.shortcuts",
      title: "Show keyboard shortcuts",
      group: "Help",
      icon: Keyboard,
      shortcut: "?",
      run: showShortcuts,
    },
  ],
};
