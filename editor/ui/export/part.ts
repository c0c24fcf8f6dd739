import { Package } from "lucide-react";
import type { EditorPart } from "../state/index.ts";

export const exportPart: EditorPart = {
  commands: [
    {
      id: "export.game",
      title: "Export the game",
      group: "Project",
      icon: Package,
      shortcut: "Mod+Shift+X",
      run: async () => (await import("./export-game.tsx")).exportGame(),
    },
  ],
};
