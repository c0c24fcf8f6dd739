import { applyEdits } from "#schemas";
import type { FileEvent, ProjectFiles } from "#schemas";

/** The files after some events. The map of assets stays the same object unless an asset changed. */
export function filesAfter(files: ProjectFiles, events: readonly FileEvent[]): ProjectFiles {
  const texts = new Map(files.texts);
  const unreadable = new Map(files.unreadable);
  let assets: Map<string, string> | undefined;
  for (const event of events) {
    const { file } = event;
    if (event.kind === "edited") {
      texts.set(file, applyEdits(texts.get(file) ?? "", event.edits));
      continue;
    }
    texts.delete(file);
    unreadable.delete(file);
    if (event.kind === "written") texts.set(file, event.text);
    if (event.kind === "unreadable") unreadable.set(file, event.cause);
    if (event.kind === "asset") (assets ??= new Map(files.assets)).set(file, event.version);
    if (event.kind === "removed" && (assets ?? files.assets).has(file))
      (assets ??= new Map(files.assets)).delete(file);
  }
  return { texts, assets: assets ?? files.assets, unreadable };
}
