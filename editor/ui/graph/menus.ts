import { ClipboardPaste, Trash2 } from "lucide-react";
import { NODE_KINDS } from "#language";
import { KIND_ICONS, attempt, type MenuItem } from "../kit/index.ts";
import { menuItemsFor } from "../shell/command-controls.tsx";
import { canEdit, runCommand } from "../state/index.ts";
import { askToAddNode } from "./actions/add.ts";
import { pasteFromMenu } from "./actions/clipboard.ts";
import type { Point } from "./model/geometry.ts";
import { useMap } from "./store.ts";

function inSections(...sections: MenuItem[][]): MenuItem[] {
  return sections
    .flatMap((section): MenuItem[] => (section.length > 0 ? ["separator", ...section] : []))
    .slice(1);
}

export function groundMenu(at: Point): MenuItem[] {
  const always = menuItemsFor("map.tidy", "map.fit", "map.start");
  if (!canEdit()) return always;
  return inSections(
    NODE_KINDS.map((kind) => ({
      label: `New ${kind} here…`,
      icon: KIND_ICONS[kind],
      run: () => attempt(() => askToAddNode(kind, { at })),
    })),
    [{ label: "Paste scenes here", icon: ClipboardPaste, run: () => attempt(() => pasteFromMenu(at)) }],
    always,
  );
}

export function selectionMenu(): MenuItem[] {
  if (useMap.getState().link) {
    const remove = {
      label: "Remove this line",
      icon: Trash2,
      shortcut: "Delete",
      run: () => runCommand("map.delete"),
    };
    return [...menuItemsFor("map.connect"), remove];
  }
  return inSections(
    menuItemsFor("map.open", "preview.from-here", "rename", "map.connect", "map.disconnect"),
    menuItemsFor("map.add-note", "map.edit-note", "map.remove-note", "comments.node"),
    menuItemsFor("map.align-row", "map.align-column"),
    menuItemsFor(...NODE_KINDS.map((kind) => `map.make-${kind}`), "map.move"),
    menuItemsFor("map.copy", "map.duplicate", "map.delete"),
  );
}
