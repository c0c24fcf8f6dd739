import { parseNodes, splitNodes } from "#language";
import type { Dialect } from "#language";
import { comparePaths, isScriptFile } from "#schemas";
import type { Entry } from "./link/findings.ts";
import { keepLatest } from "./memo.ts";
import { compileNode } from "./node/compile-node.ts";
import { compareDeclarations } from "./node/consulted.ts";
import type { Chapter, Declarations, EditedFiles } from "./types.ts";

type ScriptTexts = Pick<EditedFiles, "texts" | "nodeTexts">;

export interface Script {
  file: string;
  text: string;
  declarations: Declarations;
  entries: Entry[];
  /** A limit stopped the reading. */
  isCutShort: boolean;
  /** As it is while none of its nodes is a duplicate. */
  chapter: Chapter;
}

function readAlike(a: Dialect, b: Dialect): boolean {
  const words = ({ optionKinds, directives = new Map() }: Dialect): string =>
    JSON.stringify([[...optionKinds], [...directives]]);
  return a === b || words(a) === words(b);
}

const compare = keepLatest(compareDeclarations);

function isStillCompiled({ compiled }: Entry, before: Declarations, now: Declarations): boolean {
  // A problem's fixes may hold offsets in the settings files.
  return before === now || (compiled.problems.length === 0 && compare(before, now)(compiled.consulted));
}

function listChapter(file: string, entries: readonly Entry[]): Chapter {
  const nodes = entries.filter(({ tree }) => tree.head);
  return {
    file,
    nodes: nodes.map(({ compiled }) => compiled.node.id),
    lines: nodes.map(({ line }) => line),
    starts: nodes.map(({ from }) => from),
    ends: nodes.map(({ to }) => to),
  };
}

function compileScript(
  file: string,
  { texts, nodeTexts }: ScriptTexts,
  declarations: Declarations,
  earlier: Script | undefined,
): Script {
  const text = texts.get(file)!;
  if (earlier?.declarations === declarations && earlier.text === text) return earlier;

  const keepsTrees = earlier && readAlike(earlier.declarations.dialect, declarations.dialect);
  const sources = nodeTexts?.get(file) ?? splitNodes(text);
  const entries = parseNodes(sources, declarations.dialect, keepsTrees ? earlier.entries : []).map(
    (node): Entry => {
      if ("compiled" in node && isStillCompiled(node, earlier!.declarations, declarations)) return node;
      const { from, to, line, tree } = node;
      return { from, to, line, tree, file, compiled: compileNode(tree, declarations) };
    },
  );
  const isCutShort = entries.some(({ tree }) => tree.isCutShort);
  return { file, text, declarations, entries, isCutShort, chapter: listChapter(file, entries) };
}

/** Compiles the script files in written order, redoing only the nodes whose text or declarations changed. */
export function compileScripts(
  files: ScriptTexts,
  declarations: Declarations,
  earlier: readonly Script[],
): Script[] {
  const known = new Map(earlier.map((script) => [script.file, script]));
  return [...files.texts.keys()]
    .filter(isScriptFile)
    .sort(comparePaths)
    .map((file) => compileScript(file, files, declarations, known.get(file)));
}

/** Each is the same object as before, unless its file changed or has a duplicate. */
export function chaptersOf(scripts: readonly Script[], duplicates: ReadonlySet<Entry>): Chapter[] {
  const files = new Set(Array.from(duplicates, ({ file }) => file));
  const isFirst = (entry: Entry): boolean => !duplicates.has(entry);
  return scripts.map(({ file, entries, chapter }) =>
    files.has(file) ? listChapter(file, entries.filter(isFirst)) : chapter,
  );
}
