import { expect, test } from "vitest";
import { compileProject, exampleProject, hasErrors } from "#compiler";
import { Story, valuesAfter } from "#vm";
import { dice } from "../bench/generated-story.ts";
import { Simulation, findRoutes } from "./index.ts";
import { Solver } from "./routes/solver.ts";
import { modelOf } from "./story/model.ts";

const STORIES = Number(process.env.STORIES ?? 120);
const PROJECT = `format: 1
title: T
start: s0
variables:
  a: { start: 1, min: 0, max: 4 }
  b: { start: 0, min: -2, max: 2 }
  flag: false
  mood: { one_of: [low, mid, high] }
stats:
  b: { start: 0, min: -2, max: 2 }
`;

const DARE = {
  id: "dare",
  schema: { type: "object" },
  context: () => undefined,
  build: () => ({
    config: {},
    outcomes: [2, -1].map((reader) => ({ label: "", sets: [], gains: [{ stat: "b", reader, others: 0 }] })),
  }),
};

/** The same story, in which `b` is a character's stat that only a puzzle raises by a known amount. */
function withPuzzle(script) {
  return script.replaceAll(/@set b [-+]= 1/g, "@puzzle dare for mara").replaceAll(/\bb\b/g, "mara.b");
}

/** A small story with loops, calls, pools, dice and once-only options. Each loop passes a choice. */
function randomStory(seed) {
  const roll = dice(seed);
  const pick = (...items) => items[roll(0, items.length - 1)];
  const maybe = (text, oneIn = 2) => (roll(1, oneIn) === 1 ? text : "");
  const sign = () => pick(">=", ">", "<", "<=", "==", "!=");
  const simple = () =>
    pick(
      `a ${sign()} ${roll(0, 4)}`,
      `${roll(-2, 2)} ${sign()} b`,
      `a + b ${sign()} ${roll(0, 5)}`,
      `a ${sign()} b`,
      `a % 2 == 0`,
      "flag",
      "not flag",
      `mood ${pick("==", "!=")} ${pick("low", "mid", "high")}`,
      `visits(${pick("s1", "p0", "sub")}) ${sign()} ${roll(0, 2)}`,
    );
  const condition = () =>
    pick(
      simple(),
      simple(),
      `${simple()} and ${simple()}`,
      `not (${simple()} or ${simple()})`,
      `${simple()} or ${simple()}`,
    );
  const effect = () =>
    pick(
      "@set a += 1",
      "@set a += 2",
      "@set a -= 1",
      `@set b ${pick("+=", "-=")} 1`,
      "@set b = a / 2 - 1",
      "@set a = a * b",
      "@set b += random(0, 1)",
      "@set a = max(b, 1)",
      "@set flag = not flag",
      `@set flag = ${simple()}`,
      `@set mood = ${pick("mid", "high")}`,
    ) +
    maybe(` @if ${condition()}`, 4) +
    maybe(" @once", 3);
  const action = () =>
    pick(effect(), effect(), effect(), "@draw pool", "@offer dates", "@call sub", `Line @if ${condition()}`);
  const scene = (index) => [
    `== scene s${index}`,
    maybe(action()),
    ...Array.from({ length: roll(1, 3) }, () => [
      `* Go${maybe(` @if ${condition()}`, 3)}${maybe(" @once")}`,
      `  ${action()}`,
      maybe(`  -> s${roll(0, 2)}`),
    ]).flat(),
    maybe(`-> e${roll(0, 2)} @if ${condition()}`, 4),
    index < 2 ? `-> s${index + 1}` : "-> ending",
  ];
  const picked = (head) => [
    head,
    maybe(`@when ${condition()}`),
    maybe("@priority 1", 4),
    maybe(`@weight ${pick("a", "2")}`),
    effect(),
    maybe("-> ending", 8),
  ];
  return [
    ...[0, 1, 2].flatMap(scene),
    ...["== scene p0\n@pool pool", "== scene p1\n@pool pool\n@once", "== date d0", "== date d1"].flatMap(
      picked,
    ),
    `== scene sub\n@return @if ${simple()}\n${effect()}`,
    ...[0, 1, 2].map((index) => `== ending e${index}\n@when ${condition()}\n@priority ${roll(1, 2)}`),
    "== ending e3",
  ].join("\n");
}

/** Every way that the dice can fall until the next choice, with its chance. */
function outcomes(run) {
  const found = [];
  const scripts = [{ rolls: [], chance: 1 }];
  for (const { rolls, chance } of scripts) {
    const copy = run.copy();
    let used = 0;
    copy.machine.memory.loaded = (count) => {
      if (used < rolls.length) return rolls[used++];
      for (let result = 0; result < count; result++)
        scripts.push({ rolls: [...rolls, result], chance: chance / count });
      throw scripts;
    };
    try {
      copy.skipToChoice();
      found.push({ run: copy, chance });
    } catch (error) {
      if (error !== scripts) throw error;
    }
  }
  return found;
}

function keptIn({ machine }) {
  return machine.memory.values.filter((_, slot) => machine.linked.program.variables[slot].keep);
}

/** Visits every whole state, and works out each ending's odds for a player who chooses at random. */
function bruteForce(program, values = [], steps = 600) {
  const passed = new Set();
  const start = new Story(program).start({ values, canSave: false });
  start.machine.trace = ({ node, pc }, first) => {
    for (let index = first; index <= pc; index++) passed.add(`${node} ${index}`);
  };
  const states = new Map();
  const stateOf = (run) => {
    const { node, pc, caller, memory, phase, ending } = run.machine;
    const visits = ["s1", "p0", "sub", "p1", "d0", "d1"].map((id, index) =>
      Math.min(run.visits(id), index < 3 ? 3 : 1),
    );
    const key =
      phase === "over"
        ? `over ${ending}${keptIn(run).map(String).join()}`
        : JSON.stringify([node, pc, caller?.node, caller?.pc, memory.values, visits, memory.used.entries()]);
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
  for (let step = 0; step < steps; step++) {
    for (const { next, share } of states.values())
      for (const [other, chance] of next) other.nextShare += share * chance;
    for (const state of states.values()) [state.share, state.nextShare] = [state.nextShare, 0];
  }
  const runs = [...states.values()].map(({ run }) => run);
  return {
    passed,
    finished: runs.filter(({ ending }) => ending),
    oddsOf: (ending) => states.get(`over ${ending}`)?.share,
  };
}

function replay(program, { choose, seed }) {
  const story = new Story(program);
  let run = story.start({ seed });
  const left = [...choose];
  for (let event = run.next(); event.type !== "end"; event = run.next()) {
    if (event.type === "ending" && left.length > 0)
      run = story.start({ seed: left.shift(), values: valuesAfter(run) });
    if (event.type !== "choice" && event.type !== "puzzle") continue;
    if (left.length === 0) break;
    run.choose(left.shift() - 1);
  }
  return run;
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

const LONG_PROJECT = PROJECT.replace("max: 4 }", "max: 4, keep: new_game_plus }").replace(
  "flag: false",
  "flag: { start: false, keep: profile }\n  saw: { seen: e1 }",
);

/** Brute force from each start that New Game+ can have. The stories read neither count, so those are left out. */
function bruteForceAllGames(program) {
  const starts = new Map([["", []]]);
  const passed = new Set();
  const endings = new Set();
  for (const values of starts.values()) {
    const game = bruteForce(program, values, 0);
    for (const place of game.passed) passed.add(place);
    for (const run of game.finished) {
      endings.add(run.ending);
      const next = valuesAfter(run).filter(([name]) => !name.includes("."));
      const seen = next.some(([name, value]) => name === "saw" && value) ? "e1" : "";
      starts.set(JSON.stringify(next), [...next, ["profile.ending_ids", seen]]);
    }
  }
  return { passed, endings };
}

test("nothing that a later playthrough reaches is called impossible, and each chain replays", () => {
  const tally = { reachable: 0, impossible: 0, unknown: 0, later: 0, missed: 0 };
  for (let seed = 1; seed <= STORIES / 4; seed++) {
    const script = randomStory(seed).replaceAll(/visits\(p0\) \S+ \d/g, "saw");
    const about = `story ${seed}:\n${script}`;
    const { program } = compileProject(
      exampleProject({ "project.yaml": LONG_PROJECT, "scenes/main.story": script }),
    );
    const truth = bruteForceAllGames(program);
    const { facts } = new Solver(modelOf(program), []);
    expect(
      [...truth.passed].filter((place) => !facts.rangesAt(...place.split(" ").map(Number))),
      about,
    ).toEqual([]);

    for (const found of findRoutes(program, { budget: 30_000 }).endings) {
      tally[found.verdict]++;
      if (found.after) tally.later++;
      if (found.verdict === "unknown" && truth.endings.has(found.id)) tally.missed++;
      if (found.verdict === "impossible") expect(truth.endings.has(found.id), about).toBe(false);
      if (found.verdict === "reachable") expect(replay(program, found).ending, about).toBe(found.id);
    }
  }
  expect(tally.missed).toBe(0);
  expect(Math.min(tally.later, tally.impossible)).toBeGreaterThan(0);
});
