import { parseNodes, splitNodes } from "#language";
import type { Dialect } from "#language";
import { comparePaths, isScriptFile } from "#schemas";
import type { Entry } from "./link/findings.ts";
import { keepLatest } from "./memo.ts";
import { compileNode } from "./node/compile-node.ts";
import type { Chapter, Declarations, EditedFiles } from "./types.ts";

type ScriptTexts = Pick<EditedFiles, "texts" | "nodeTexts">;

export interface Script {
  file: string;
  text: string;
  declarations: Declarations;
  entries: Entry[];
  chapter?: Chapter;
}

function readAlike(a: Dialect, b: Dialect): boolean {
  const words = ({ optionKinds, directives = new Map() }: Dialect): string =>
    JSON.stringify([[...optionKinds], [...directives]]);
  return a === b || words(a) === words(b);
}

/** A new title, start or `renamed` list changes no node's code. */
const meanAlike = keepLatest((a: Declarations, b: Declarations): boolean => {
  const meaning = ({ variables, cast, optionKinds, isPartial, settings }: Declarations): string =>
    JSON.stringify([[...variables], [...cast], [...optionKinds], isPartial, settings.language]);
  return meaning(a) === meaning(b);
});

function isStillCompiled({ compiled }: Entry, before: Declarations, now: Declarations): boolean {
  // A problem's fixes may hold offsets in the settings files.
  return before === now || (compiled.problems.length === 0 && meanAlike(before, now));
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
  return { file, text, declarations, entries };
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

/** The same object as before, unless the file or its duplicates changed. */
export function chapterOf(script: Script, duplicates: ReadonlySet<Entry>): Chapter {
  const entries = script.entries.filter((entry) => entry.tree.head && !duplicates.has(entry));
  const { chapter } = script;
  if (
    chapter?.starts.length === entries.length &&
    entries.every(({ from }, index) => from === chapter.starts[index])
  )
    return chapter;
  script.chapter = {
    file: script.file,
    nodes: entries.map(({ compiled }) => compiled.node.id),
    lines: entries.map(({ line }) => line),
    starts: entries.map(({ from }) => from),
    ends: entries.map(({ to }) => to),
  };
  return script.chapter;
}
