import { Images } from "lucide-react";
import { lazyPanel, type EditorPart } from "../state/index.ts";

export const assetsPart: EditorPart = {
  panels: [
    {
      area: "view",
      id: "assets",
      title: "Assets",
      icon: Images,
      order: 50,
      component: lazyPanel(async () => (await import("./assets.tsx")).Assets),
    },
  ],
};
