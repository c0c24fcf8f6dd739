import fc from "fast-check";
import { expect, test } from "vitest";
import { sampleLexicon, fiveWords } from "../fixtures/lexicons.ts";
import { DEFAULT_RULES as rules, affinityGain, findCombos, gradeOf, poolScale, scorePoem } from "./index.ts";

const sample = sampleLexicon();
const poemOf = (text) => text.split(" ").map((word) => sample.words.get(word));
const pointsFor = (text, character, source) =>
  scorePoem(poemOf(text), sample.tastes.get(character), sample)
    .parts.filter((part) => part.source === source)
    .map(({ name, points }) => [name, points]);

test("the five words score as the rules say", () => {
  const lexicon = fiveWords();
  const raws = [...lexicon.tastes].map(([id, taste]) => [
    id,
    scorePoem([...lexicon.words.values()], taste, lexicon).raw,
  ]);
  expect(Object.fromEntries(raws)).toEqual({ luna: 31, kai: 23, rowan: 21, sable: 28, milo: 22, wren: 28 });
});

test("each grade starts at its threshold", () => {
  expect(
    [100, 90, 89, 75, 74, 55, 54, 40, 39, 25, 24, 0].map((score) => gradeOf(score, rules)).join(""),
  ).toBe("SSAABBCCDDFF");
  expect(affinityGain("F", rules)).toEqual({ primary: -5, others: 1 });
});

test("rare words, alliteration and rhyme add their points, but not for a word used twice", () => {
  expect(pointsFor("gloaming dirge", "kai", "rare")).toEqual([["rare", 2]]);
  expect(pointsFor("moon mist mother", "kai", "alliteration")).toEqual([["alliteration", 5]]);
  expect(pointsFor("moon moon mist", "kai", "alliteration")).toEqual([]);
  expect(pointsFor("night light", "kai", "rhyme")).toEqual([["rhyme", 5]]);
  expect(pointsFor("night night", "kai", "rhyme")).toEqual([]);
});

test("on a pool's scale the worst poem has 0, the best 100, and the parts add up to the score", () => {
  const pool = fc.shuffledSubarray(
    [...sample.words.values()].filter((_, index) => index % 20 === 0),
    { minLength: 30, maxLength: 60 },
  );
  const property = fc.property(pool, fc.constantFrom(...sample.tastes.values()), (words, taste) => {
    const scale = poolScale(words, taste, 10, rules);
    const scoring = { rules: { ...rules, alliteration: 0, rhyme: 0 }, combos: [], scale };
    expect(scorePoem(scale.best.words, taste, scoring).score).toBe(100);
    expect(scorePoem(scale.worst.words, taste, scoring).score).toBe(0);
    const { score, parts } = scorePoem(words.slice(0, 10), taste, scoring);
    expect(Math.abs(parts.reduce((sum, { points }) => sum + points, 0) - score)).toBeLessThan(0.501);
  });
  fc.assert(property, { seed: 5 });
});

test("a combo counts once, with the character's own points or else everyone's, and not in the raw score", () => {
  expect(pointsFor("fire ice shadow light", "kai", "combo")).toContainEqual(["Oxymoron", 8]);
  expect(pointsFor("fire ice shadow light", "luna", "combo").filter(([name]) => name === "Oxymoron")).toEqual(
    [["Oxymoron", 5]],
  );
  const { raw, score } = scorePoem(poemOf("fire ice"), sample.tastes.get("kai"), sample);
  expect(score - raw).toBe(8);
});

test.each([
  ["Sensory chain", "crimson whisper velvet", "crimson scarlet cinnamon"],
  ["Perfect meter", "again beneath despair delight alone", "again beneath shadow delight alone"],
  ["Rhyme cluster", "night light delight", "night light moon"],
  ["Surrealist leap", "grief spatula", "grief stone spatula"],
  ["Emotional crescendo", "table river moon voice grief", "table moon river voice grief"],
])("%s is earned by one poem and not by its near miss", (name, hit, miss) => {
  const names = (text) => findCombos(poemOf(text), sample.combos).map(({ combo }) => combo.name);
  expect(names(hit)).toContain(name);
  expect(names(miss)).not.toContain(name);
});
