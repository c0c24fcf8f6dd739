import { FileText } from "lucide-react";
import { lazyPanel, type EditorPart } from "../state/index.ts";

export const scriptPart: EditorPart = {
  panels: [
    {
      area: "script",
      id: "script",
      title: "Script",
      icon: FileText,
      shortcut: "Mod+E",
      component: lazyPanel(async () => (await import("./script.tsx")).Script),
    },
  ],
};
