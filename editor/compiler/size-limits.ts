import {
  ALL_LINES_LIMIT,
  LINE_COUNT_LIMIT,
  PROJECT_FILE,
  TEXT_LIMIT,
  TOO_LARGE,
  TOO_MANY_LINES,
  countLines,
  isScriptFile,
  projectSizeFault,
} from "#schemas";
import type { EditedFiles } from "./types.ts";

interface Size {
  file: string;
  length: number;
  lines: number;
}

/** A file's parts as they were last counted, with the lines of each. */
export type LineCounts = Map<string, { parts: readonly string[]; lines: number[] }>;

/** Counts only the parts that changed, because this runs at each key. */
function linesIn(file: string, parts: readonly string[], counts: LineCounts): number {
  const earlier = counts.get(file);
  const lines = parts.map((part, index) =>
    part === earlier?.parts[index] ? earlier.lines[index]! : countLines(part, LINE_COUNT_LIMIT),
  );
  counts.set(file, { parts, lines });
  return lines.reduce((sum, count) => sum + count, 0);
}

function sizesOf({ texts, nodeTexts }: EditedFiles, counts: LineCounts): Size[] {
  for (const file of counts.keys()) if (!texts.has(file)) counts.delete(file);
  const isSmall = [...texts.values()].reduce((sum, { length }) => sum + length, 0) <= ALL_LINES_LIMIT;
  return [...texts].map(([file, text]) => {
    // A text has no more lines than characters, so most need no counting.
    const isCounted = text.length > LINE_COUNT_LIMIT || (!isSmall && isScriptFile(file));
    const parts = isCounted ? (nodeTexts?.get(file) ?? [text]) : [];
    return { file, length: text.length, lines: linesIn(file, parts, counts) };
  });
}

function projectFault(sizes: Size[]): string | undefined {
  const total = (measure: "length" | "lines", counts: (file: string) => boolean): number =>
    sizes.reduce((sum, size) => sum + (counts(size.file) ? size[measure] : 0), 0);
  return projectSizeFault({
    text: total("length", () => true),
    yaml: total("length", (file) => /\.ya?ml$/i.test(file)),
    scriptLines: total("lines", isScriptFile),
  });
}

/** Sets aside as unreadable what is past a limit. The editor's texts come by typing, and not only from a disk. */
export function withinLimits(files: EditedFiles, counts: LineCounts): EditedFiles {
  const sizes = sizesOf(files, counts);
  const fault = projectFault(sizes);
  if (fault) return { assets: files.assets, texts: new Map(), unreadable: new Map([[PROJECT_FILE, fault]]) };
  const tooLong = sizes.filter(({ length, lines }) => length > TEXT_LIMIT || lines > LINE_COUNT_LIMIT);
  if (tooLong.length === 0) return files;
  const [texts, unreadable] = [new Map(files.texts), new Map(files.unreadable)];
  for (const { file, length } of tooLong) {
    texts.delete(file);
    unreadable.set(file, length > TEXT_LIMIT ? TOO_LARGE : TOO_MANY_LINES);
  }
  return { ...files, texts, unreadable };
}
