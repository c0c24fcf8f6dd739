import { expect, test } from "vitest";
import { compileProject, exampleProject, hasErrors } from "#compiler";
import { scaleGains } from "#schemas";
import { Story, valuesAfter } from "#vm";
import { PLUGINS } from "../app/plugins.ts";
import { canEverHold, finish, findRoutes } from "./index.ts";
import { Solver } from "./routes/solver.ts";
import { createDice } from "./search/playthrough.ts";
import { modelOf } from "./story/model.ts";
import { outcomes, positionOf, replay } from "./testing/every-way.ts";
import { DARE, PROJECT, STORIES, randomStory, withPuzzle } from "./testing/random-story.ts";

const LASTING = ["saw", "ink >= 1", "ink == 2", "ink > a", "profile.endings >= 2", "game.plus > 0"];
const GOALS = [
  "saw",
  "a == 4",
  "flag and mood == high",
  "b == -2",
  "ink == 1",
  "profile.endings == 3",
  "visits(sub) > 1",
];

/** A modifier that the story turns on, and one that only the player can. */
const MODIFIERS = {
  id: "modifiers",
  resources: [],
  isUsed: () => true,
  createBuild:
    () =>
    ({ formulas }) => ({
      diagnostics: [],
      puzzleRules: [
        { puzzles: ["dare"], when: formulas.condition("flag", () => undefined), gains: 0.5 },
        { puzzles: ["dare"], isOptional: true, gains: 2 },
      ],
    }),
};

function randomProject(seed) {
  const dice = createDice(-seed);
  const pick = (items) => items[dice(items.length)];
  const keep = () => pick(["", ", keep: profile", ", keep: new_game_plus"]);
  const settings = PROJECT.replace("max: 4 }", `max: 4${keep()} }`).replace(
    "flag: false",
    `flag: { start: false${keep()} }\n  saw: { seen: e1 }\n  ink: { start: 0, min: 0, max: 3, keep: profile }`,
  );
  const reshape = seed % 3 === 0 ? withPuzzle : String;
  const rows = ["ink += 1", pick(["ink += 1", "ink = 2", "ink -= 1"]), ""].map(
    (reward, index) => `row${index},${pick(GOALS)},${reward}`,
  );
  return {
    "project.yaml": settings,
    "scenes/main.story": reshape(randomStory(seed, LASTING)),
    "puzzles/dare.yaml": "type: dare",
    "tables/achievements.csv": reshape(["id,when,reward", ...rows].join("\n")),
  };
}

/**
 * Visits every whole state, line by line. A route only ever goes on into New Game+. A "player" also starts new
 * games, turns modifiers on, and loads a save from any line under any profile that there has been.
 */
function bruteForce(program, who) {
  const story = new Story(program);
  const slotsOf = (keep) => program.variables.flatMap((one, slot) => (one.keep === keep ? slot : []));
  const inProfile = slotsOf("profile");
  const inSave = [...slotsOf(undefined), ...slotsOf("new_game_plus")];
  const pick = (run, slots) => slots.map((slot) => run.machine.memory.values[slot]);
  const [runs, saves, profiles] = [new Map(), new Map(), new Map()];
  const seen = { passed: new Set(), endings: new Set(), earned: new Set() };

  function add(run) {
    // No condition tells these counts apart.
    run.set("profile.playthroughs", 0);
    run.set("game.plus", Math.min(1, run.get("game.plus")));
    const key = `${positionOf(run)} ${run.machine.memory.values.join()}`;
    if (!runs.has(key)) runs.set(key, run);
  }
  function goOn(run, step) {
    for (const outcome of outcomes(run, step)) add(outcome.run);
  }
  function load(save, profile) {
    const run = save.copy();
    for (const [index, slot] of inProfile.entries()) run.machine.memory.values[slot] = profile[index];
    goOn(run, (copy) => copy.current());
  }
  function share(run, isSaved) {
    const profile = pick(run, inProfile);
    if (!profiles.has(profile.join())) for (const save of saves.values()) load(save, profile);
    profiles.set(profile.join(), profile);
    const key = `${positionOf(run)} ${pick(run, inSave).join()}`;
    if (!isSaved || saves.has(key)) return;
    saves.set(key, run);
    for (const other of profiles.values()) load(run, other);
  }
  function begin(values) {
    const run = story.start({ values, canSave: false });
    run.machine.trace = ({ node, pc }) => seen.passed.add(`${node} ${pc}`);
    run.set("game.plus", Math.min(1, run.get("game.plus")));
    if (who === "player") share(run, true);
    goOn(run, (copy) => copy.next());
  }
  function choose(run, index) {
    const op = program.nodes[run.machine.node].code[run.machine.pc];
    goOn(run, (copy) => [copy.choose(index), copy.next()]);
    if (op.op !== "puzzle" || who !== "player") return;
    const gains = scaleGains(story.puzzle(op.puzzle).outcomes[index].gains, 2);
    goOn(run, (copy) => [copy.solve([], gains), copy.next()]);
  }

  begin([]);
  const achievements = program.features.find(({ id }) => id === "achievements").data;
  for (const run of runs.values()) {
    const { phase, open } = run.machine;
    if (who === "player") share(run, phase === "shown" || phase === "choosing");
    for (const { id, when } of achievements) if (run.evaluate(when)) seen.earned.add(id);
    if (phase === "shown") goOn(run, (copy) => copy.next());
    if (phase === "choosing") for (const index of open.keys()) choose(run, index);
    if (phase !== "ending") continue;
    seen.endings.add(run.ending);
    if (who !== "first game") begin(valuesAfter(run).filter(([name]) => name !== "profile.playthroughs"));
  }
  return { ...seen, achievements };
}

test("with kept variables, New Game+, rewards and modifiers, verdicts agree with brute force", () => {
  const tally = {
    reachable: 0,
    later: 0,
    impossible: 0,
    unknown: 0,
    neverEarned: 0,
    missed: [],
    needless: [],
    unproved: 0,
  };
  for (let seed = 1; seed <= STORIES / 8; seed++) {
    const files = randomProject(seed);
    const about = `story ${seed}:\n${Object.values(files).join("\n")}`;
    const plugins = [...PLUGINS, { name: "dare", puzzles: [DARE], features: [MODIFIERS] }];
    const { program, diagnostics } = compileProject(exampleProject(files), plugins);
    expect(hasErrors(diagnostics), about).toBe(false);
    const [first, routes, player] = ["first game", "route", "player"].map((who) => bruteForce(program, who));

    const solver = new Solver(modelOf(program), []);
    const byRanges = solver.facts;
    finish(solver.glance());
    for (const facts of [byRanges, solver.facts]) {
      const denied = [...player.passed].filter((place) => !facts.rangesAt(...place.split(" ").map(Number)));
      expect(denied, about).toEqual([]);
    }

    const possible = canEverHold(
      program,
      player.achievements.map(({ when }) => when),
    );
    const neverEarned = player.achievements.filter((_, index) => !possible[index]);
    expect(
      neverEarned.filter(({ id }) => player.earned.has(id)),
      about,
    ).toEqual([]);
    tally.neverEarned += neverEarned.length;

    for (const found of findRoutes(program, { budget: 40_000 }).endings) {
      tally[found.verdict]++;
      if (found.after) tally.later++;
      if (found.after && first.endings.has(found.id)) tally.needless.push(`${seed} ${found.id}`);
      if (found.verdict === "unknown" && routes.endings.has(found.id))
        tally.missed.push(`${seed} ${found.id}`);
      if (found.verdict === "unknown" && !player.endings.has(found.id)) tally.unproved++;
      if (found.verdict === "impossible") expect(player.endings.has(found.id), about).toBe(false);
      if (found.verdict === "reachable") expect(replay(program, found).ending, about).toBe(found.id);
    }
  }
  if (process.env.STORIES) console.info(tally);
  expect([tally.missed, tally.needless]).toEqual([[], []]);
  expect(Math.min(tally.later, tally.impossible, tally.neverEarned)).toBeGreaterThan(0);
  expect(tally.unproved).toBeLessThan(tally.impossible / 10);
});
