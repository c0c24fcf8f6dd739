import { expect, test } from "vitest";
import { fiveWords, sampleLexicon } from "../fixtures/lexicons.ts";
import { loadPronouncer, loadTagSuggester, loadWordFacts } from "./load.ts";

test("words are looked up, and unknown ones guessed from their spelling", async () => {
  const pronounce = await loadPronouncer();
  const stresses = ["shadow", "Algorithm", "goodbye", "ice cream", "café"].map(
    (text) => pronounce(text).stress,
  );
  expect(stresses).toEqual(["10", "1010", "01", "11", "01"]);
  expect(pronounce("moonlight").rhyme).toBe(pronounce("night").rhyme);
  expect(pronounce("snight")).toMatchObject({ syllables: 1, rhyme: "AY-T", isKnown: false });
  expect(pronounce("月")).toBeUndefined();
});

test("a new word takes the project's own name for its rhyme", async () => {
  const lookUp = await loadWordFacts(fiveWords().words.values());
  expect(lookUp("gloom")).toEqual({ pos: "noun", syllables: 1, stress: "1", rhyme: "OOM" });
  expect(["storm", "tide", "forgive"].map((text) => lookUp(text).pos)).toEqual(["noun", "noun", "verb"]);
  expect(lookUp("quickly")).toMatchObject({ pos: "adverb", rhyme: "IH-K-L-IY" });
});

test("suggested tags follow related words", async () => {
  const suggest = await loadTagSuggester(sampleLexicon());
  const tagsOf = (text) => suggest({ text, pos: "noun", categories: [] }).tags;
  expect(tagsOf("unhappiness").darkness).toBeGreaterThan(0.6);
  expect(tagsOf("tulips").nature).toBeGreaterThan(0.8);
  expect(tagsOf("freeway").urban).toBeGreaterThan(0.6);
});
