// Damages stories that use all of the language, and takes them through the compiler, the VM, saves and the packer.
// FUZZ_RUNS=20000 makes a long run, and FUZZ_SEED another one.

import { hasErrors } from "#compiler";
import { Game, inputsAt, isOver, loadGame, saveGame } from "#game";
import { Story } from "#vm";
import fc from "fast-check";
import { expect, test } from "vitest";
import { packProject } from "./rom/build.ts";
import { projectOf } from "./testing/cartridge.ts";
import { randomStory } from "./testing/random-story.ts";

const RUNS = { seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: Number(process.env.FUZZ_RUNS ?? 60) };
const TIME = 10_000 + RUNS.numRuns * 300;

const VALUES = ["0", "-1", "255", "256", "65536", "2147483648", "1.5", '""', "true", "null", "[]", "{}"];
const NAMES = ["s0", "p1", "good", "ending", "char", "ann", "note", "small", "constructor", "__proto__"];
const SIGNS = [
  "{{",
  "}}",
  "[br]",
  "\\",
  "\n",
  "\t",
  "(",
  " @once",
  ": ",
  "雨",
  "😀",
  "e\u0301",
  "\0",
  "w".repeat(300),
];

const damages = fc.array(
  fc.record({
    file: fc.constantFrom(
      "scenes/main.story",
      "scenes/main.story",
      "scenes/main.story",
      "project.yaml",
      "cast.yaml",
    ),
    kind: fc.constantFrom("drop", "copy", "number", "word", "insert"),
    at: fc.noBias(fc.nat()),
    other: fc.noBias(fc.nat()),
  }),
  { minLength: 1, maxLength: 2 },
);

function pick(list, number) {
  return list[number % list.length];
}

function damage(text, { kind, at, other }) {
  const lines = text.split("\n");
  if (kind === "drop") return lines.toSpliced(at % lines.length, 1).join("\n");
  if (kind === "copy") return lines.toSpliced(at % lines.length, 0, pick(lines, other)).join("\n");
  const found = pick([...text.matchAll(kind === "number" ? /\b\d+|$/g : /\w+/g)], at);
  const insert = pick({ number: VALUES, word: [...NAMES, ...VALUES], insert: SIGNS }[kind], other);
  return (
    text.slice(0, found.index) + insert + text.slice(found.index + (kind === "insert" ? 0 : found[0].length))
  );
}

function damagedProject(seed, changes) {
  const files = randomStory(seed);
  for (const change of changes) files[change.file] = damage(files[change.file], change);
  return projectOf(files);
}

function playOn(game, moves) {
  for (let move = 0; move < moves && !isOver(game.moment); move++)
    game.act(pick(inputsAt(game.moment), move));
  return game.moment;
}

test(
  "a damaged story gets diagnostics at real places, or else plays, saves and packs",
  { timeout: TIME },
  async () => {
    const seen = { refused: 0, packed: 0 };
    const property = fc.asyncProperty(fc.nat(1000), damages, fc.nat(40), async (seed, changes, moves) => {
      const project = damagedProject(seed, changes);
      const misplaced = project.diagnostics.filter(({ file, from, to, line, column }) => {
        const text = project.files.texts.get(file) ?? "";
        const above = text.slice(0, from).split("\n");
        return to < from || to > text.length || line !== above.length || column !== above.at(-1).length + 1;
      });
      expect(misplaced).toEqual([]);

      // The preview plays a story with errors too.
      const story = new Story(project.program);
      const game = Game.start(story, { seed });
      const saved = saveGame(playOn(game, moves), 0);
      if (hasErrors(project.diagnostics)) {
        seen.refused++;
        return;
      }
      if (!isOver(game.moment)) {
        const loaded = loadGame(story, saved);
        expect(loaded.exact).toBe(true);
        while (game.moment.prompt.type === "wait") playOn(game, 1);
        expect(playOn(loaded.game, 30).prompt).toEqual(playOn(game, 30).prompt);
      }
      if (!hasErrors((await packProject(project)).diagnostics)) seen.packed++;
    });
    await fc.assert(property, { ...RUNS, endOnFailure: true });
    expect(Math.min(seen.refused, seen.packed)).toBeGreaterThan(RUNS.numRuns / 10);
  },
);

test("a damaged save is refused, or loads as it was", { timeout: TIME }, () => {
  const story = new Story(projectOf(randomStory(1)).program);
  const saved = saveGame(playOn(Game.start(story), 12), 0);
  const property = fc.property(damages, ([change]) => {
    const loaded = loadGame(story, damage(saved, change));
    const outcome = loaded.refusal?.key ?? saveGame(loaded.game.moment, 0);
    expect(["saveDamaged", "saveTooNew", saved]).toContain(outcome);
  });
  fc.assert(property, { ...RUNS, numRuns: RUNS.numRuns * 5 });
});
