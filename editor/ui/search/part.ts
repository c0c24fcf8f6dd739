import { Search } from "lucide-react";
import { lazyPanel, type EditorPart } from "../state/index.ts";

export const searchPart: EditorPart = {
  panels: [
    {
      area: "left",
      id: "search",
      title: "Search",
      icon: Search,
      order: 20,
      shortcut: "Mod+Shift+F",
      component: lazyPanel(async () => (await import("./search.tsx")).Search),
    },
  ],
};
