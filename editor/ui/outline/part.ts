import { ListTree, Pencil, Plus, Trash2 } from "lucide-react";
import { isScriptFile } from "#schemas";
import { useSelection, type EditorPart } from "../state/index.ts";
import { askToAddChapter, askToDeleteChapter, askToRenameChapter } from "./chapter-actions.ts";
import { Outline } from "./outline.tsx";

const selectedFile = (): string => useSelection.getState().file ?? "";
const isInChapter = (): boolean => isScriptFile(selectedFile());

export const outlinePart: EditorPart = {
  panels: [
    {
      area: "left",
      id: "outline",
      title: "Outline",
      icon: ListTree,
      order: 10,
      shortcut: "Mod+Shift+E",
      component: Outline,
    },
  ],
  commands: [
    {
      id: "chapter.add",
      edits: true,
      title: "Add a chapter…",
      group: "Chapters",
      icon: Plus,
      run: askToAddChapter,
    },
    {
      id: "chapter.rename",
      edits: true,
      title: "Rename this chapter…",
      group: "Chapters",
      icon: Pencil,
      enabled: isInChapter,
      run: () => askToRenameChapter(selectedFile()),
    },
    {
      id: "chapter.delete",
      edits: true,
      title: "Delete this chapter…",
      group: "Chapters",
      icon: Trash2,
      enabled: isInChapter,
      run: () => askToDeleteChapter(selectedFile()),
    },
  ],
};
