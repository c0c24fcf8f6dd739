import { FileText, TextSearch } from "lucide-react";
import { lazyPanel, type EditorPart } from "../state/index.ts";
import { trackFocusedPanel } from "./caret.ts";
import { SCRIPT_COMMANDS } from "./commands.ts";
import { Uses } from "./uses.tsx";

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
    { area: "bottom", id: "uses", title: "Uses", icon: TextSearch, order: 20, component: Uses },
  ],
  commands: SCRIPT_COMMANDS,
  start: trackFocusedPanel,
};
