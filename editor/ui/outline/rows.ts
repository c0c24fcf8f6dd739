import type { Chapter } from "#compiler";

export type Structure = readonly Pick<Chapter, "file" | "nodes">[];

export interface Row {
  file: string;
  /** Missing in a chapter's own row. */
  node?: string;
  /** Its place among its siblings, from 1, and how many they are. */
  position: number;
  siblings: number;
  /** For a chapter. */
  isOpen?: boolean;
  size?: number;
}

let last: Structure = [];

/** The same object for as long as the same nodes lie in the same chapters, however their text changes. */
export function structureOf(chapters: Structure): Structure {
  const isSame =
    chapters.length === last.length &&
    chapters.every(({ file, nodes }, index) => file === last[index]!.file && nodes === last[index]!.nodes);
  if (!isSame) last = chapters;
  return last;
}

export function rowsOf(structure: Structure, isOpen: (file: string) => boolean): Row[] {
  const rows: Row[] = [];
  structure.forEach(({ file, nodes }, index) => {
    const open = isOpen(file);
    rows.push({ file, position: index + 1, siblings: structure.length, isOpen: open, size: nodes.length });
    if (open)
      nodes.forEach((node, at) => rows.push({ file, node, position: at + 1, siblings: nodes.length }));
  });
  return rows;
}
