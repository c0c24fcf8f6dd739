import isEqual from "fast-deep-equal";
import { cellRange, placeProblems, problem } from "#language";
import type { Problem } from "#language";
import { levelId } from "#schemas";
import type { Diagnostic, NodeTexts, Place, Program, ProgramNode, Translation } from "#schemas";
import { keepLatest } from "../memo.ts";
import type { CompiledNode } from "../node/compile-node.ts";
import type { Declarations } from "../types.ts";
import { compileCell, compileLabel } from "./compile-cell.ts";
import type { CompiledCell } from "./compile-cell.ts";
import { placeTranslations, readLocaleFile, rowKey } from "./locale-file.ts";
import type { LocaleFile } from "./locale-file.ts";
import { labelsOf, textsOfNode } from "./sources.ts";
import type { SourceText } from "./sources.ts";

export interface Source {
  program: Program;
  declarations: Declarations;
  compiled: ReadonlyMap<string, CompiledNode>;
  menus: readonly SourceText[];
}

interface Translated<Words> {
  texts: Record<string, Words> | undefined;
  problems: Problem[];
}

function translate<Words>(
  { rows, table, columns }: LocaleFile,
  sources: readonly SourceText[],
  compile: (written: string, source: SourceText) => CompiledCell<Words>,
): Translated<Words> {
  const entries: [string, Words][] = [];
  const problems: Problem[] = [];
  for (const source of sources) {
    const found = rows.get(rowKey(source.id));
    if (!found?.translation) continue;
    const { text, complaints } = compile(found.translation, source);
    if (text !== undefined) entries.push([source.id, text]);
    for (const complaint of complaints)
      problems.push(problem(complaint, cellRange(table, found.row, columns.translation)));
  }
  return { texts: entries.length > 0 ? Object.fromEntries(entries) : undefined, problems };
}

/** One file of locales/. After an edit to a script, it redoes only the nodes that changed. */
export class Locale {
  translation: Translation;
  diagnostics: Diagnostic[] = [];
  private readonly path: string;
  private readonly placesIn = keepLatest(placeTranslations);
  private readonly cacheFor = keepLatest((file: LocaleFile, declarations: Declarations) => ({
    file,
    declarations: {
      ...declarations,
      settings: { ...declarations.settings, language: this.translation.language },
      translateLevel: (level: string) => file.rows.get(levelId(level))?.translation || undefined,
    },
    nodes: new WeakMap<ProgramNode, Translated<NodeTexts[string]>>(),
  }));
  private file = readLocaleFile("");
  private problems: Problem[] = [];
  private nodes: [string, NodeTexts][] = [];

  constructor(path: string, language: string) {
    this.path = path;
    this.translation = { language, labels: {}, nodes: {} };
  }

  compile(text: string, source: Source): void {
    const isSameText = text === this.file.table.text;
    if (!isSameText) this.file = readLocaleFile(text, this.file.table);
    const labels = translate(this.file, [...labelsOf(source.program), ...source.menus], compileLabel);
    const problems = [...this.file.problems, ...labels.problems];
    const nodes: [string, NodeTexts][] = [];
    for (const node of source.program.nodes) {
      const translated = this.translateNode(node, source);
      if (translated.texts) nodes.push([node.id, translated.texts]);
      if (translated.problems.length > 0) problems.push(...translated.problems);
    }
    if (!isSameText || !isEqual(problems, this.problems))
      this.diagnostics = placeProblems(problems, text, this.path);
    this.problems = problems;

    const texts = isEqual(labels.texts ?? {}, this.translation.labels)
      ? this.translation.labels
      : labels.texts;
    const hasSameNodes =
      nodes.length === this.nodes.length &&
      nodes.every(([id, words], index) => id === this.nodes[index]![0] && words === this.nodes[index]![1]);
    if (hasSameNodes && texts === this.translation.labels) return;
    this.nodes = nodes;
    this.translation = { ...this.translation, labels: texts ?? {}, nodes: Object.fromEntries(nodes) };
  }

  placeOf(id: string): Place | undefined {
    return this.placesIn(this.file, this.path).get(rowKey(id));
  }

  private translateNode(node: ProgramNode, source: Source): Translated<NodeTexts[string]> {
    const { file, declarations, nodes } = this.cacheFor(this.file, source.declarations);
    const known = nodes.get(node);
    if (known) return known;
    const translated = translate(file, textsOfNode(source.compiled.get(node.id)!, node), (written, text) =>
      compileCell(written, text, declarations, node.partner),
    );
    // Whatever was made from the earlier texts, such as a target's checks, then still holds.
    const earlier = this.translation.nodes[node.id];
    if (isEqual(earlier, translated.texts)) translated.texts = earlier;
    nodes.set(node, translated);
    return translated;
  }
}
