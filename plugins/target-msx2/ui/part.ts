import { Cpu, Tv } from "lucide-react";
import { exportExtras, getProject, getTarget, lazyPanel } from "#ui";
import type { EditorPart, LineNote, ScriptLines } from "#ui";
import { TARGET_ID } from "../limits.ts";
import { CARTRIDGE_VIEW } from "./cartridge/view-id.ts";

let notesOn: EditorPart["lineNotes"];

async function loadNotes(): Promise<void> {
  notesOn = (await import("./row-notes.ts")).rowNotes;
  // The script asks for notes again after each compile.
  getProject().pipeline.update([]);
}

function lineNotes(lines: ScriptLines): LineNote[] {
  if (getTarget() !== TARGET_ID) return [];
  if (!notesOn) void loadNotes();
  return notesOn?.(lines) ?? [];
}

/** Nothing behind this loads until the writer chooses the MSX2. */
export const msx2Part: EditorPart = {
  panels: [
    {
      area: "preview",
      id: TARGET_ID,
      title: "MSX2",
      icon: Tv,
      order: 20,
      component: lazyPanel(async () => (await import("./preview/msx2-preview.tsx")).Msx2Preview),
    },
    {
      area: "view",
      id: CARTRIDGE_VIEW,
      title: "Cartridge",
      icon: Cpu,
      target: TARGET_ID,
      withScript: true,
      component: lazyPanel(async () => (await import("./cartridge/cartridge-view.tsx")).CartridgeView),
    },
  ],
  commands: [
    {
      id: "msx2.export-msxgl",
      title: "Export the story for MSXgl",
      group: "Project",
      icon: Cpu,
      enabled: () => getTarget() === TARGET_ID,
      run: () => exportExtras(TARGET_ID),
    },
  ],
  projectCommands: ["msx2.export-msxgl"],
  lineNotes,
};
