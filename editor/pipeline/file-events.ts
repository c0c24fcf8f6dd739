import type { EditedFiles } from "#compiler";
import { editNodes, splitNodes } from "#language";
import { applyEdits, isScriptFile } from "#schemas";
import type { FileEvent } from "#schemas";

/** Unlike `join`, this copies no characters until the result is read, so a key does not copy a long script. */
function joinLazily(parts: readonly string[]): string {
  return parts.reduce((text, part) => text + part, "");
}

/** The files after some events. The map of assets stays the same object unless an asset changed. */
export function filesAfter(files: EditedFiles, events: readonly FileEvent[]): EditedFiles {
  const texts = new Map(files.texts);
  const unreadable = new Map(files.unreadable);
  const nodeTexts = new Map(files.nodeTexts);
  const edited = new Set<string>();
  let assets: Map<string, string> | undefined;
  for (const event of events) {
    const { file } = event;
    if (event.kind === "edited" && isScriptFile(file)) {
      nodeTexts.set(file, editNodes(nodeTexts.get(file) ?? splitNodes(texts.get(file) ?? ""), event.edits));
      edited.add(file);
      continue;
    }
    if (event.kind === "edited") {
      texts.set(file, applyEdits(texts.get(file) ?? "", event.edits));
      continue;
    }
    texts.delete(file);
    nodeTexts.delete(file);
    unreadable.delete(file);
    if (event.kind === "written") texts.set(file, event.text);
    if (event.kind === "unreadable") unreadable.set(file, event.cause);
    if (event.kind === "asset") (assets ??= new Map(files.assets)).set(file, event.version);
    if (event.kind === "removed" && (assets ?? files.assets).has(file))
      (assets ??= new Map(files.assets)).delete(file);
  }
  for (const [file, text] of texts) {
    const sources = nodeTexts.get(file);
    // Split here and only once, because the very same strings are far quicker to compare than equal ones.
    if (!sources && isScriptFile(file)) nodeTexts.set(file, splitNodes(text));
    if (sources && edited.has(file)) texts.set(file, joinLazily(sources));
  }
  return { texts, assets: assets ?? files.assets, unreadable, nodeTexts };
}
