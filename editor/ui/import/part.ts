import { FileInput } from "lucide-react";
import { attempt, chooseFiles, droppedFiles } from "../kit/index.ts";
import type { EditorPart } from "../state/index.ts";
import { byPath } from "./convert.ts";
import type { ConvertStory, DroppedFiles } from "./convert.ts";
import styles from "./import.module.css";

/** Files that are held over the window, outside any panel that takes files itself. */
function isForImport({ dataTransfer, target }: DragEvent): boolean {
  const isOverZone = target instanceof Element && target.closest("[data-drop-zone]") !== null;
  return !isOverZone && (dataTransfer?.types.includes("Files") ?? false);
}

function watchDrops(take: (files: DroppedFiles) => Promise<void>): void {
  for (const type of ["dragover", "dragleave", "drop"] as const) {
    const listener = (event: DragEvent): void => {
      const isOurs = isForImport(event);
      document.body.classList.toggle(styles.dropping!, isOurs && type === "dragover");
      if (!isOurs) return;
      event.preventDefault();
      // The script would otherwise paste the file's name.
      event.stopPropagation();
      if (type === "drop") attempt(async () => take(byPath(...(await droppedFiles(event.dataTransfer!)))));
    };
    addEventListener(type, listener, { capture: true });
  }
}

export function importPart(convert: ConvertStory): EditorPart {
  async function add(files: DroppedFiles): Promise<void> {
    if (files.size > 0) await (await import("./add-story.ts")).addStory(files, convert);
  }
  return {
    commands: [
      {
        id: "import.story",
        title: "Import a story from another tool…",
        group: "Project",
        icon: FileInput,
        run: async () => add(byPath(await chooseFiles({ multiple: true }))),
      },
    ],
    projectCommands: ["import.story"],
    start: () => watchDrops(add),
  };
}
