// Damages stories that use all of the language, and takes them through the compiler, the VM, saves and the packer.

import { hasErrors } from "#compiler";
import { Game, inputsAt, isOver, loadGame, saveGame } from "#game";
import { Story } from "#vm";
import fc from "fast-check";
import { expect, test } from "vitest";
import { RUNS, TIME, damage, damaged, pick } from "../../editor/e2e/damage.ts";
import { packProject } from "./rom/build.ts";
import { projectOf } from "./testing/cartridge.ts";
import { randomStory } from "./testing/random-story.ts";

const SCRIPT = "scenes/main.story";
const file = fc.constantFrom(SCRIPT, SCRIPT, SCRIPT, "project.yaml", "cast.yaml");
const damages = fc.array(fc.tuple(file, damage), { minLength: 1, maxLength: 2 });

function damagedProject(seed, changes) {
  const files = randomStory(seed);
  for (const [path, change] of changes) files[path] = damaged(files[path], change);
  return projectOf(files);
}

function playOn(game, moves) {
  for (let move = 0; move < moves && !isOver(game.moment); move++)
    game.act(pick(inputsAt(game.moment), move));
  return game.moment;
}

test("a damaged story gets diagnostics at real places, or else plays, saves and packs", TIME, async () => {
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
});

test("a damaged save is refused, or loads as it was", TIME, () => {
  const story = new Story(projectOf(randomStory(1)).program);
  const saved = saveGame(playOn(Game.start(story), 12), 0);
  const property = fc.property(damage, (change) => {
    const loaded = loadGame(story, damaged(saved, change));
    const outcome = loaded.refusal?.key ?? saveGame(loaded.game.moment, 0);
    expect(["saveDamaged", "saveTooNew", saved]).toContain(outcome);
  });
  fc.assert(property, { ...RUNS, numRuns: RUNS.numRuns * 5 });
});
