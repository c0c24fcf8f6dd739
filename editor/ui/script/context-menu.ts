import type { MenuItem } from "../kit/index.ts";
import { menuItemsFor } from "../shell/command-controls.tsx";
import { getParts } from "../state/index.ts";
import { getOpenScript } from "./caret.ts";

const CLIPBOARD = [
  { label: "Cut", shortcut: "Mod+X", action: "editor.action.clipboardCutAction" },
  { label: "Copy", shortcut: "Mod+C", action: "editor.action.clipboardCopyAction" },
  { label: "Paste", shortcut: "Mod+V", action: "editor.action.clipboardPasteAction" },
];

/** The script's right-click menu, which offers only what applies at the caret. */
export function scriptMenu(): MenuItem[] {
  const script = getOpenScript();
  const groups: MenuItem[][] = [
    script?.hasProblemAtCaret() ? menuItemsFor("script.fix") : [],
    script?.nameAtCaret() ? menuItemsFor("script.definition", "script.uses", "rename") : [],
    menuItemsFor(...getParts().flatMap((part) => part.lineCommands ?? [])),
    CLIPBOARD.map(({ action, ...item }) => ({ ...item, run: () => script?.runAction(action) })),
  ];
  return groups.flatMap((group): MenuItem[] => (group.length > 0 ? ["separator", ...group] : [])).slice(1);
}
