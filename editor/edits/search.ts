import { allStatements, nodeRangeAt, parseNode, proseOf, walkProse, type Dialect } from "#language";
import { LAYOUT_FILE, STRINGS_FILE, comparePaths, isScriptFile, type Range } from "#schemas";

export interface SearchQuery {
  text: string;
  matchCase: boolean;
  wholeWord: boolean;
  /** Only the words that a player reads: no names, directions, comments, markup or other files. */
  proseOnly: boolean;
}

/** A run of plain words, with the text of the statement that holds it. */
export interface WordRun extends Range {
  prose: Range;
  isNarration: boolean;
}

export interface Hit extends Range {
  file: string;
  line: number;
  /** In a search of prose. Its ranges count from `nodeStart`. */
  run?: WordRun;
  nodeStart: number;
}

const LETTER = "[\\p{L}\\p{M}\\p{N}_]";
const QUOTES: Record<string, string> = { "'": "['‘’]", '"': '["“”]' };

function patternOf({ text, matchCase, wholeWord, proseOnly }: SearchQuery): RegExp {
  function literal(character: string): string {
    if (/[\p{L}\p{M}\p{N} ]/u.test(character)) return character;
    const sign = `\\u{${character.codePointAt(0)!.toString(16)}}`;
    // In prose any sign may have a backslash before it, and a typed quote finds a curly one.
    return proseOnly ? `\\\\?${QUOTES[character] ?? sign}` : sign;
  }
  const forms = new Set([text.normalize("NFC"), text.normalize("NFD")]);
  const body = `(?:${Array.from(forms, (form) => Array.from(form, literal).join("")).join("|")})(?!\\p{M})`;
  return new RegExp(wholeWord ? `(?<!${LETTER})${body}(?!${LETTER})` : body, matchCase ? "gu" : "giu");
}

function wordRuns(source: string, dialect: Dialect): WordRun[] {
  const runs: WordRun[] = [];
  for (const statement of allStatements(parseNode(source, dialect))) {
    const text = proseOf(statement);
    if (!text) continue;
    const prose = { from: text.from, to: text.to };
    const isNarration = statement.kind === "line" && !statement.speaker;
    walkProse(text.parts, ({ kind, from, to }) => {
      if (kind === "words") runs.push({ from, to, prose, isNarration });
    });
  }
  return runs;
}

/** Remembers where the prose is in the nodes that it has read, so a search that follows another is quicker. */
export class Searcher {
  private runs = new Map<string, WordRun[]>();
  private dialect?: Dialect;

  /** Yields once for each match, with undefined for one outside prose, so that a caller can pause often. */
  *search(
    texts: ReadonlyMap<string, string>,
    query: SearchQuery,
    dialect: Dialect,
  ): Generator<Hit | undefined> {
    if (query.text === "") return;
    const earlier = dialect === this.dialect ? this.runs : undefined;
    const known = new Map<string, WordRun[]>();
    const pattern = patternOf(query);
    const isSearched = (file: string): boolean =>
      query.proseOnly ? isScriptFile(file) : file !== LAYOUT_FILE && file !== STRINGS_FILE;

    for (const file of [...texts.keys()].filter(isSearched).sort(comparePaths)) {
      const text = texts.get(file)!;
      let node = { from: 0, to: 0 };
      let runs: WordRun[] = [];
      let line = 1;
      let lineEnd = text.indexOf("\n");
      for (const { index: from, 0: found } of text.matchAll(pattern)) {
        for (; lineEnd >= 0 && lineEnd < from; lineEnd = text.indexOf("\n", lineEnd + 1)) line++;
        if (query.proseOnly && from >= node.to) {
          node = nodeRangeAt(text, from);
          const source = text.slice(node.from, node.to);
          runs = earlier?.get(source) ?? wordRuns(source, dialect);
          known.set(source, runs);
        }
        const to = from + found.length;
        const run = runs.find((words) => node.from + words.from <= from && to <= node.from + words.to);
        yield run || !query.proseOnly ? { file, line, from, to, run, nodeStart: node.from } : undefined;
      }
    }
    this.runs = known;
    this.dialect = dialect;
  }
}
