import { parseDocument } from "yaml";
import type { Document } from "yaml";

/** One edit reads project.yaml and cast.yaml several times, before and after. */
const MOST_KEPT = 6;
const recent = new Map<string, Document.Parsed>();

/** The library's tree of a text. It is shared, so it must not be changed. */
export function yamlDocument(text: string): Document.Parsed {
  const document =
    recent.get(text) ??
    parseDocument(text, {
      prettyErrors: false,
      // Only "silent" would also hide that a second document is passed over.
      logLevel: "error",
      uniqueKeys: false,
      keepSourceTokens: true,
    });
  recent.delete(text);
  recent.set(text, document);
  if (recent.size > MOST_KEPT) recent.delete(recent.keys().next().value!);
  return document;
}
