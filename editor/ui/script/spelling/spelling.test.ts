import american from "dictionary-en";
import { expect, test } from "vitest";
import { compileProject, exampleProject } from "#compiler";
import { dictionariesFor } from "./dictionaries.ts";
import { listedForm, ownWords, proseWords } from "./prose-words.ts";
import { Speller } from "./speller.ts";

const { declarations } = compileProject(exampleProject({ "cast.yaml": "zsofi: { name: Zsófia Brandt }\n" }));

test.each([
  ["zsofi (wry): It’s [i]teh[/i] {{coinz}} end—truly @if coinz > 1", ["It’s", "teh", "end", "truly"]],
  ["* {{if coinz}}Yess{{else}}Noo{{end}} now", ["Yess", "Noo", "now"]],
  ["@title Teh quay", ["Teh", "quay"]],
  ["See https://exmple.org/pge, 3rd, {{coinz}}ish, un[i]believ[/i]able, wond—", ["See"]],
  ["@background qauy", []],
  ["// teh", []],
])("the words of %j are %j", (line, expected) => {
  expect(proseWords(line, declarations.dialect).map(({ text }) => text)).toEqual(expected);
});

test("the list and the cast's names are accepted in any case, and with a possessive", () => {
  const own = ownWords("# notes\n Thaumic \n", declarations);
  expect(["THAUMIC", "Zsófia’s", "notes"].map((word) => own.has(listedForm(word)))).toEqual([
    true,
    true,
    false,
  ]);
});

test("the dictionary follows the project's language", () => {
  const names = (language) =>
    dictionariesFor(language)
      .map(({ name }) => name[0])
      .join("");
  expect([undefined, "en-us", "EN-GB", "de"].map(names)).toEqual(["AB", "A", "B", ""]);
});

test("misspelt words are found and corrected", () => {
  const speller = new Speller([{ aff: american.aff.toString(), dic: american.dic.toString() }]);
  expect(speller.unknown(["Harbors", "wouldn’t", "tomorow"])).toEqual(["tomorow"]);
  expect(speller.suggest("tomorow")).toContain("tomorrow");
});
