import { expect, test } from "vitest";
import { compileProject, exampleProject, hasErrors } from "#compiler";
import { Story } from "#vm";
import { Simulation, findRoutes } from "./index.ts";
import { Solver } from "./routes/solver.ts";
import { modelOf } from "./story/model.ts";
import { outcomes, positionOf, replay } from "./testing/every-way.ts";
import { DARE, PROJECT, STORIES, randomStory, withPuzzle } from "./testing/random-story.ts";

/** Visits every whole state, and works out each ending's odds for a player who chooses at random. */
function bruteForce(program) {
  const passed = new Set();
  const start = new Story(program).start({ canSave: false });
  start.machine.trace = ({ node, pc }, first) => {
    for (let index = first; index <= pc; index++) passed.add(`${node} ${index}`);
  };
  const states = new Map();
  const stateOf = (run) => {
    const { memory, phase, ending } = run.machine;
    const key = phase === "over" ? `over ${ending}` : `${positionOf(run)} ${memory.values.join()}`;
    if (!states.has(key)) states.set(key, { run, next: [], share: 0, nextShare: 0 });
    return states.get(key);
  };
  for (const { run, chance } of outcomes(start)) stateOf(run).share += chance;
  for (const state of states.values()) {
    const { phase, open } = state.run.machine;
    if (phase === "over") state.next.push([state, 1]);
    for (const index of phase === "over" ? [] : open.keys()) {
      const copy = state.run.copy();
      copy.choose(index);
      for (const { run, chance } of outcomes(copy)) state.next.push([stateOf(run), chance / open.length]);
    }
  }
  for (let step = 0; step < 600; step++) {
    for (const { next, share } of states.values())
      for (const [other, chance] of next) other.nextShare += share * chance;
    for (const state of states.values()) [state.share, state.nextShare] = [state.nextShare, 0];
  }
  return { passed, oddsOf: (ending) => states.get(`over ${ending}`)?.share };
}

test("verdicts, ranges and odds agree with brute force on random stories", () => {
  const tally = { reachable: 0, impossible: 0, unknown: 0 };
  for (let seed = 1; seed <= STORIES; seed++) {
    const script = seed % 3 === 0 ? withPuzzle(randomStory(seed)) : randomStory(seed);
    const about = `story ${seed}:\n${script}`;
    const { program, diagnostics } = compileProject(
      exampleProject({
        "project.yaml": PROJECT,
        "scenes/main.story": script,
        "puzzles/dare.yaml": "type: dare",
      }),
      [{ name: "dare", puzzles: [DARE] }],
    );
    expect(hasErrors(diagnostics), about).toBe(false);
    const truth = bruteForce(program);
    const slotOf = (id) => program.nodes.findIndex((node) => node.id === id);

    const { facts } = new Solver(modelOf(program), []);
    expect(
      [...truth.passed].filter((place) => !facts.rangesAt(...place.split(" ").map(Number))),
      about,
    ).toEqual([]);

    const { endings, dates, findings } = findRoutes(program, { budget: 200_000 });
    for (const found of [...endings, ...dates]) {
      tally[found.verdict]++;
      const isEnding = endings.includes(found);
      const isPossible = isEnding
        ? truth.oddsOf(found.id) !== undefined
        : truth.passed.has(`${slotOf(found.id)} 0`);
      if (found.verdict !== "unknown")
        expect(found.verdict, `${found.id} of ${about}`).toBe(isPossible ? "reachable" : "impossible");
      if (found.verdict !== "reachable") continue;
      const run = replay(program, found);
      expect(isEnding ? run.ending === found.id : run.visits(found.id) > 0, about).toBe(true);
    }
    for (const { kind, place } of findings.filter((finding) =>
      /^never-(shown|entered|offered)/.test(finding.kind),
    )) {
      const { code } = program.nodes[slotOf(place.node)];
      const option = code.flatMap((op) => op.options ?? []).find(({ at }) => at === place.at);
      const pc =
        { "never-entered": 0, "never-offered": option?.to }[kind] ??
        code.findLastIndex(({ at, op }) => at === place.at && op !== "goto");
      expect(
        truth.passed.has(`${slotOf(place.node)} ${pc}`),
        `${kind} ${place.node}+${place.at} of ${about}`,
      ).toBe(false);
    }

    if (findings.some(({ kind }) => kind === "trap")) continue;
    const odds = new Simulation(program, { seed }).play(1500);
    // Five standard deviations of an even chance.
    for (const [id, times] of odds.endings)
      expect(Math.abs(times / odds.runs - (truth.oddsOf(id) ?? 0)), about).toBeLessThan(0.065);
  }
  expect(tally.unknown).toBe(0);
  expect(Math.min(tally.reachable, tally.impossible)).toBeGreaterThan(STORIES);
});
