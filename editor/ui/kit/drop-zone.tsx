import { useState, type DragEvent, type ReactNode } from "react";
import styles from "./display.module.css";
import { attempt } from "./toast.tsx";

interface DropZoneProps {
  /** Shown while files are held over it. */
  hint: string;
  /** `paths` runs beside `files`: each file's path from the dropped folder, or just its name. */
  onFiles: (files: File[], paths: string[]) => void;
  children: ReactNode;
}

async function filesUnder(entry: FileSystemEntry): Promise<[File, string][]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    return [[file, entry.fullPath.slice(1)]];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: [File, string][] = [];
  // A reader gives a folder's entries a batch at a time.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0) return found;
    for (const child of batch) found.push(...(await filesUnder(child)));
  }
}

/** The dropped files, folders opened, with their paths. Call it before the event's handler returns. */
export async function droppedFiles({ items }: DataTransfer): Promise<[files: File[], paths: string[]]> {
  const pending = Array.from(items, (item): Promise<[File, string][]> => {
    const entry = item.webkitGetAsEntry();
    const file = item.getAsFile();
    return entry ? filesUnder(entry) : Promise.resolve(file ? [[file, file.name]] : []);
  });
  const found = (await Promise.all(pending)).flat();
  return [found.map(([file]) => file), found.map(([, path]) => path)];
}

/** Fills its parent, and takes files and folders that are dropped on it. */
export function DropZone({ hint, onFiles, children }: DropZoneProps): ReactNode {
  const [isOver, setOver] = useState(false);

  function hover(event: DragEvent): void {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    setOver(true);
  }

  async function drop(event: DragEvent): Promise<void> {
    event.preventDefault();
    setOver(false);
    onFiles(...(await droppedFiles(event.dataTransfer)));
  }

  return (
    <div
      className={styles.dropZone}
      data-drop-zone
      onDragOver={hover}
      onDrop={(event) => attempt(() => drop(event))}
    >
      {children}
      {isOver && (
        <div className={styles.dropHint} onDragLeave={() => setOver(false)}>
          {hint}
        </div>
      )}
    </div>
  );
}
