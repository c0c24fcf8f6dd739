import { referencesIn, type Declarations } from "#compiler";
import { declaredName, type Named, type Names } from "#edits";
import { nodeRangeAt, parseNode } from "#language";
import { foldName, type Range } from "#schemas";

/** The name that a script has at an offset, with its range in the file. Only that offset's node is read. */
export function nameAt(
  text: string,
  offset: number,
  declarations: Declarations,
): (Named & Range) | undefined {
  const node = nodeRangeAt(text, offset);
  const tree = parseNode(text.slice(node.from, node.to), declarations.dialect);
  const at = offset - node.from;
  const found = referencesIn(tree, declarations).find(({ from, to }) => from <= at && at <= to);
  return found && { kind: found.kind, id: found.id, from: node.from + found.from, to: node.from + found.to };
}

/** What a word of a settings file or a table names, if only one thing has that name. */
export function nameOfWord(word: string, names: Names): Named | undefined {
  const kinds = (["variable", "stat", "character", "scene"] as const).filter((kind) =>
    declaredName(names, kind, word),
  );
  return kinds.length === 1 ? { kind: kinds[0]!, id: foldName(word) } : undefined;
}
