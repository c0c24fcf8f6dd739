import { keepLatest } from "#compiler";
import { parseYaml, placeProblems, problem, schema } from "#language";
import { PROJECT_FILE, foldName } from "#schemas";
import type { Diagnostic, ProjectFile } from "#schemas";
import { DEFAULT_RULES } from "../scoring/index.ts";
import type { Combo, Rules, Taste, Word } from "../scoring/index.ts";
import type { Read } from "./cells.ts";
import { readCombos } from "./combos.ts";
import { unknownComboWord } from "./diagnostics.ts";
import { COMBOS_FILE, RULES_FILE, TASTES_FILE, spellPath } from "./files.ts";
import type { Texts } from "./files.ts";
import { readRules } from "./rules.ts";
import { readTastes } from "./tastes.ts";
import { WordSheets } from "./word-sheets.ts";
import type { WordList, WordSheet } from "./word-sheets.ts";
import { isWordColumn, wordKey } from "./words.ts";

/** A project's words and how they are scored. Whatever an edit did not touch is the same object as before. */
export interface Lexicon {
  tags: readonly string[];
  /** By `wordKey`. */
  words: ReadonlyMap<string, Word>;
  sheets: readonly WordSheet[];
  /** By character id. */
  tastes: ReadonlyMap<string, Taste>;
  combos: readonly Combo[];
  rules: Rules;
  diagnostics: Diagnostic[];
}

export interface LexiconSource {
  texts: Texts;
  /** As project.yaml lists them. */
  tags: readonly string[];
  /** The characters' ids. */
  cast: readonly string[];
}

export function lexiconSource(
  texts: Texts,
  settings: ProjectFile,
  cast: Iterable<{ id: string }>,
): LexiconSource {
  return { texts, tags: settings.tags ?? [], cast: [...cast].map(({ id }) => foldName(id)) };
}

interface Placed<Value> {
  value: Value;
  file: string;
  text: string;
  diagnostics: Diagnostic[];
}

type TableReader<Value> = (texts: Texts, tags: string[], cast: string[]) => Placed<Value>;

function tableReader<Value>(
  path: string,
  absent: Value,
  read: (text: string, tags: string[], cast: string[]) => Read<Value>,
): TableReader<Value> {
  const place = keepLatest((file: string, text: string, tags: string[], cast: string[]) => {
    const { value, problems } = text === "" ? { value: absent, problems: [] } : read(text, tags, cast);
    return { value, file, text, diagnostics: placeProblems(problems, text, file) };
  });
  return (texts, tags, cast) => {
    const file = spellPath(texts, path);
    return place(file, texts.get(file) ?? "", tags, cast);
  };
}

function reservedTags(project: string, listed: readonly string[]): Diagnostic[] {
  const problems = listed.flatMap((tag, index) => {
    if (!isWordColumn(tag)) return [];
    const cause = `A tag cannot be called "${tag}", because word sheets have a column of that name.`;
    return [problem(schema(cause), parseYaml(project).rangeOf(["tags", String(index)]))];
  });
  return placeProblems(problems, project, PROJECT_FILE);
}

function missingWords(
  combos: Placed<ReturnType<typeof readCombos>["value"]>,
  { words }: WordList,
): Diagnostic[] {
  const problems = combos.value.flatMap(({ combo, list }) => {
    const missing = combo.kind === "words" ? combo.of.filter((text) => !words.has(wordKey(text))) : [];
    return missing.map((text) => problem(unknownComboWord(text), list));
  });
  return placeProblems(problems, combos.text, combos.file);
}

/** Gives a function to call after every edit. An edit to a script costs it a look at each file's name. */
export function createLexiconReader(): (source: LexiconSource) => Lexicon {
  const split = (names: string): string[] => (names === "" ? [] : names.split(" "));
  const tagsOf = keepLatest((names: string) =>
    [...new Set(split(names))].filter((tag) => !isWordColumn(tag)),
  );
  const castOf = keepLatest(split);
  const sheetsOf = keepLatest((tags: string[]) => new WordSheets(tags));
  const tagProblemsOf = keepLatest((project: string, names: string) => reservedTags(project, split(names)));
  const tastesOf = tableReader(TASTES_FILE, new Map<string, Taste>(), readTastes);
  const combosOf = tableReader(COMBOS_FILE, [], readCombos);
  const rulesOf = tableReader(RULES_FILE, DEFAULT_RULES, readRules);
  const comboListOf = keepLatest((entries: { combo: Combo }[]) => entries.map(({ combo }) => combo));

  const assemble = keepLatest(
    (
      tags: string[],
      tagProblems: Diagnostic[],
      list: WordList,
      tastes: ReturnType<typeof tastesOf>,
      combos: ReturnType<typeof combosOf>,
      rules: ReturnType<typeof rulesOf>,
    ): Lexicon => ({
      tags,
      words: list.words,
      sheets: list.sheets,
      tastes: tastes.value,
      combos: comboListOf(combos.value),
      rules: rules.value,
      diagnostics: [tagProblems, missingWords(combos, list)]
        .concat([list, tastes, combos, rules].map(({ diagnostics }) => diagnostics))
        .flat(),
    }),
  );

  return ({ texts, ...names }) => {
    const tags = tagsOf(names.tags.join(" "));
    const cast = castOf(names.cast.join(" "));
    return assemble(
      tags,
      tagProblemsOf(texts.get(PROJECT_FILE) ?? "", names.tags.join(" ")),
      sheetsOf(tags).read(texts),
      tastesOf(texts, tags, cast),
      combosOf(texts, tags, cast),
      rulesOf(texts, tags, cast),
    );
  };
}

export function readLexicon(source: LexiconSource): Lexicon {
  return createLexiconReader()(source);
}
