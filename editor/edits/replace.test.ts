import fc from "fast-check";
import { expect, test } from "vitest";
import { DEFAULT_DIALECT, allStatements, parseNode, proseOf } from "#language";
import { applyChanges } from "#schemas";
import { replaceHits } from "./replace.ts";
import { Searcher, type SearchQuery } from "./search.ts";

const FILE = "scenes/a.story";
const SCRIPT = `// the deck comment
== scene deck
@title On deck
@background deck
deck: The Deck is wet, the decks are {{deck}} and [i]deck[/i]. @if deck
* Go on deck {{if deck}}deck{{else}}no{{end}}
  -> deck
`;

function find(texts: Map<string, string>, query: Partial<SearchQuery>) {
  const full = { text: "", matchCase: false, wholeWord: false, proseOnly: true, ...query };
  return [...new Searcher().search(texts, full, DEFAULT_DIALECT)].filter((hit) => hit !== undefined);
}

function replaced(script: string, query: Partial<SearchQuery>, replacement: string) {
  const texts = new Map([[FILE, script]]);
  return applyChanges(texts, replaceHits(texts, find(texts, query), replacement)).get(FILE)!;
}

test("replacing in prose leaves names, directions, expressions and comments alone", () => {
  expect(replaced(SCRIPT, { text: "deck", wholeWord: true }, "bow")).toBe(`// the deck comment
== scene deck
@title On bow
@background deck
deck: The bow is wet, the decks are {{deck}} and [i]bow[/i]. @if deck
* Go on bow {{if deck}}bow{{else}}no{{end}}
  -> deck
`);
});

test("a search of everything reads each file but those that the editor writes", () => {
  const texts = new Map([
    [FILE, SCRIPT],
    ["cast.yaml", "deck: {}\n"],
    ["layout.csv", "deck,1,2\n"],
  ]);
  const places = find(texts, { text: "deck", proseOnly: false }).map((hit) => `${hit.file}:${hit.line}`);
  expect([...new Set(places)]).toEqual([
    "cast.yaml:1",
    ...[1, 2, 3, 4, 5, 6, 7].map((line) => `${FILE}:${line}`),
  ]);
  expect(find(texts, { text: "Deck", matchCase: true, proseOnly: false })).toMatchObject([{ line: 5 }]);
});

test("a query is plain text, however the script spells it", () => {
  const texts = new Map([[FILE, "== scene a\nIt’s (a+b) at the cafe\u0301, or cafés. Use \\[i] here.\n"]]);
  const found = (text: string, wholeWord = false) => find(texts, { text, wholeWord }).length;
  expect([found("it's"), found("(a+b)"), found("a.b"), found("use [i]")]).toEqual([1, 1, 0, 1]);
  expect([found("CAFÉ"), found("café", true), found("cafe")]).toEqual([2, 1, 0]);
});

test("a replacement cannot turn narration into a speaker, an option or an indent", () => {
  const line = (replacement: string) =>
    replaced("== scene a\nWell then\n", { text: "Well" }, replacement).split("\n")[1];
  expect(["Note:", "*", "", "$&"].map(line)).toEqual(["\\Note: then", "\\* then", "then", "$& then"]);
});

test("whatever is put into prose is read back as those very words", () => {
  const pieces = [
    "{",
    "}",
    "[",
    "]",
    "i",
    "@",
    "once",
    "\\",
    " ",
    ":",
    "*",
    "->",
    "==",
    "//",
    "😀",
    "😁",
    "a",
  ];
  const words = fc.array(fc.constantFrom(...pieces), { maxLength: 4 }).map((list) => list.join(""));
  const escape = (text: string) => text.replaceAll(/[\\{[@]/g, "\\$&");
  fc.assert(
    fc.property(words, words, fc.constantFrom("", "mara: ", "* "), (replacement, tail, lead) => {
      const before = `== scene a\n${lead}X${escape(tail.replaceAll(":", ""))}X.\n-> a\n`;
      const tree = parseNode(replaced(before, { text: "X" }, replacement));
      const [statement, ...rest] = allStatements(tree);
      const read = proseOf(statement)!.parts.map((part) => (part.kind === "words" ? part.text : "<syntax>"));
      expect(read.join("")).toBe(`${replacement}${tail.replaceAll(":", "")}${replacement}.`.trim());
      expect([statement.kind, statement.speaker?.text]).toEqual([
        lead === "* " ? "option" : "line",
        lead === "mara: " ? "mara" : undefined,
      ]);
      expect(rest).toMatchObject([{ kind: "jump" }]);
    }),
    { seed: 7, numRuns: 2000 },
  );
});
