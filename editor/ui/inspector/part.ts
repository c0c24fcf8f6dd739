import { ListTree } from "lucide-react";
import { lazyPanel, type EditorPart } from "../state/index.ts";

export const inspectorPart: EditorPart = {
  panels: [
    {
      area: "side",
      id: "inspector",
      isForm: true,
      title: "Inspector",
      icon: ListTree,
      order: 10,
      shortcut: "Mod+Alt+B",
      component: lazyPanel(async () => (await import("./inspector.tsx")).Inspector),
    },
  ],
};
