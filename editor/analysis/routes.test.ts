import { describe, expect, test } from "vitest";
import { compileProject, exampleProject } from "#compiler";
import { readFolder } from "#server";
import { Story, valuesAfter } from "#vm";
import { PLUGINS } from "../app/plugins.ts";
import { generateStory } from "../bench/generated-story.ts";
import { asProject } from "../bench/story-formats.ts";
import { Simulation, canEverHold, findRouteTo, findRoutes } from "./index.ts";

const PROJECT =
  "format: 1\ntitle: T\nstart: start\nvariables:\n  trust: { max: 20 }\n  day: 0\n  key: false\n  name: Ash\n  mood: { one_of: [low, mid, high] }\n";
const compile = (script) =>
  compileProject(exampleProject({ "project.yaml": PROJECT, "scenes/main.story": script })).program;
const verdictOf = (script, options) =>
  findRoutes(compile(script), options).endings.find(({ id }) => id === "goal");

function follow(program, { choose, seed }) {
  const story = new Story(program);
  let run = story.start({ seed });
  for (const number of choose) {
    if (run.skipToChoice() > 0) run.choose(number - 1);
    else run = story.start({ seed: number, values: valuesAfter(run) });
  }
  return run;
}

function endingOf(program, route) {
  const run = follow(program, route);
  run.skipToChoice();
  return run.ending;
}

/** Counting the days for ever gives more states than any search can visit, so only ranges can prove anything. */
const HUB =
  "== scene start\n@set day += 1\n* Gift @once\n  @set trust += 4\n* Talk @once\n  @set trust += 5\n* Wait\n* Leave @if day > 0\n  -> ending\n-> start\n== ending other\n";

test.each([
  [`${HUB}== ending goal\n@when trust >= 12`, "needs trust 12; no route gives more than 9"],
  [`${HUB}== ending goal\n@when day > 1 and key`, "needs key to be true; no route gives that"],
  [
    `${HUB}== ending together\n@title Together\n@when trust > 3\n== ending goal\n@when trust > 8`,
    'always hidden by "Together"',
  ],
  [
    `${HUB.replace("* Wait", "* Wait\n  @set mood = high\n* Rest @if key\n  @set mood = mid")}== ending goal\n@when mood == mid`,
    'needs mood to be mid; no route gives that. Behind that, "start": needs key to be true; no route gives that',
  ],
  [`${HUB}== ending goal\n@when name == "Asj"`, "needs name to be Asj; no route gives that"],
  [`${HUB}== ending goal`, "nothing that a player can reach leads to it"],
  [
    "== scene start\n* Open @if key\n  -> vault\n* Go\n@end\n== scene vault\n-> goal\n== ending goal",
    'lies behind "vault", which is out of reach: needs key to be true; no route gives that',
  ],
  [
    "== scene start\n* A\n  @set key = true\n* B\n  @set trust = 5\n-> ending\n== ending other\n== ending goal\n@when key and trust == 5",
    "no route meets all of its conditions at once",
  ],
])("%j is impossible, with its reason", (script, reason) => {
  expect(verdictOf(script)).toMatchObject({ verdict: "impossible", reason });
});

test("what hangs on typed text is unknown, and never called impossible", () => {
  const script = '== scene start\n@ask name\n-> goal @if name == "Odile"\n@end\n== ending goal';
  expect(verdictOf(script, { budget: 1000 })).toMatchObject({
    verdict: "unknown",
    reason: expect.stringContaining("depends on name"),
  });
});

test("a seed is found for an ending that needs rare luck", () => {
  const script =
    "== scene start\n* Roll\n-> goal @if random(1, 40) == 1 and random(1, 40) == 2\n@end\n== ending goal";
  expect(endingOf(compile(script), verdictOf(script))).toBe("goal");
});

test("the conditions guide the search where chance never would", () => {
  const day = (index) =>
    `== scene d${index}\n${[0, 1, 2, 3].map((option) => `* Option ${option}\n  @set day += ${option === index % 4 ? 7 : option}`).join("\n")}\n-> d${index + 1}\n`;
  const script = `== scene start\n-> d0\n${Array.from({ length: 80 }, (_, index) => day(index)).join("")}== scene d80\n-> ending\n== ending other\n== ending goal\n@when day == 560`;
  expect(endingOf(compile(script), verdictOf(script, { budget: 20_000 }))).toBe("goal");
});

test("the conditions guide the search through one long scene too", () => {
  const choice = "* Up\n  @set trust += 1\n* Down\n  @set trust -= 3\n* Fall\n  @set trust -= 5\n---\n";
  const script = `== scene start\n${choice.repeat(600)}-> ending\n== ending other\n== ending goal\n@when trust == 20`;
  expect(endingOf(compile(script), verdictOf(script, { budget: 60_000 }))).toBe("goal");
});

test("what can never show, unused variables and traps are found", () => {
  const script =
    "== scene start\n@set day = 3\nRich. @if trust > 3\n* Open @if key\n  Inside.\n* Descend\n  -> pit\n* Go\n@end\n== scene pit\n* Shout\n-> pit\n";
  const { findings } = findRoutes(compile(script));
  expect(
    findings.map(({ kind, place, variable }) => `${kind} ${variable ?? `${place.node}+${place.at}`}`),
  ).toEqual([
    "trap pit+0",
    "never-shown start+2",
    "never-offered start+3",
    "never-set trust",
    "never-read day",
    "never-set key",
    "never-read name",
    "never-read mood",
  ]);
});

test("a route is found to a line deep in a long story", () => {
  const { program } = compileProject(
    exampleProject({ ...asProject(generateStory(600, 4)), "scenes/main.story": "" }),
  );
  const found = findRouteTo(program, { node: "s580", at: 3 });
  const run = follow(program, found);
  let event = run.next();
  while (event.type === "line" && (event.place.node !== "s580" || event.place.at < 3)) event = run.next();
  expect(event.place).toEqual({ node: "s580", at: 3 });
});

describe("the sample", async () => {
  const files = await readFolder("sample-project");
  const { program } = compileProject(files, PLUGINS);

  test("has a route to every ending and date", () => {
    const { endings, dates } = findRoutes(program);
    expect([...endings, ...dates].filter(({ verdict }) => verdict !== "reachable")).toEqual([]);
    expect(endings.map((ending) => endingOf(program, ending))).toEqual(endings.map(({ id }) => id));
  });

  test("loses the endings that need affinity when it is capped, with that reason", () => {
    const text = files.texts
      .get("project.yaml")
      .replace(/(affinity:\s+start: 0\s+min: 0\s+max:) 100/, "$1 30");
    const capped = compileProject(
      { ...files, texts: new Map(files.texts).set("project.yaml", text) },
      PLUGINS,
    );
    const { endings } = findRoutes(capped.program, { budget: 1 });
    for (const id of ["luna_ending", "kai_ending", "the_soloist"]) {
      expect(endings.find((ending) => ending.id === id)).toMatchObject({
        verdict: "impossible",
        reason: expect.stringMatching(/affinity.*no route gives more than 30|more than 30.*affinity/),
      });
    }
  });

  const withFile = (file, change) =>
    compileProject(
      { ...files, texts: new Map(files.texts).set(file, change(files.texts.get(file))) },
      PLUGINS,
    );

  test("reaches an ending behind rewards by a chain that replays, and names what only a screen can give", () => {
    const { program: longer } = withFile(
      "scenes/endings.story",
      (text) =>
        `${text}\n== ending laureate\n@when poet_level >= 3 and has_pencil\n@priority 1\n== ending roof\n@when poem.floor >= 50\n`,
    );
    const { endings } = findRoutes(longer, { budget: 150_000 });
    const [laureate, roof] = ["laureate", "roof"].map((name) => endings.find(({ id }) => id === name));
    expect(endingOf(longer, laureate)).toBe("laureate");
    expect(roof).toMatchObject({ verdict: "unknown", reason: expect.stringContaining("poem.floor") });
  });

  test.each([
    ["profile.endings >= 13", false],
    ["profile.endings >= 12", true],
    ["visits(volume_one) > 1", false],
    ["chapter == 1 and signed", false],
    ["poet_level == 5 and poem.floor > 3", true],
  ])("tells whether an achievement for %s can be earned", (when, canBe) => {
    const { features } = withFile(
      "tables/achievements.csv",
      (text) => `${text}new,New,,${when},,,,\n`,
    ).program;
    const added = features.find(({ id }) => id === "achievements").data.at(-1);
    expect(canEverHold(program, [added.when])).toEqual([canBe]);
  });

  test("gives a player who pursues Kai more time with Kai than a random one gets", () => {
    const datesWithKai = (pursue) => {
      const date = program.nodes.find(({ kind, partner }) => kind === "date" && partner === "kai");
      let dates = 0;
      new Simulation(program, { pursue, recorder: { end: (run) => (dates += run.visits(date.id)) } }).play(
        100,
      );
      return dates;
    };
    expect(datesWithKai("kai")).toBeGreaterThan(datesWithKai(undefined) + 30);
  });
});
