import { expect, test } from "vitest";
import { Compiler, exampleProject } from "#compiler";
import { Game, movesOf, movesUpTo, startAt, startOf } from "#game";
import { applyChanges } from "#schemas";
import { Story } from "#vm";
import { finish } from "../finish.ts";
import { timelineOf } from "../playback/timeline.ts";
import { recordRoute } from "./record.ts";
import { runTests } from "./run-tests.ts";

const SETTINGS =
  "format: 1\ntitle: T\nstart: quay\nvariables:\n  coins: { start: 3, min: 0, max: 9 }\n  who: Ash\n";
const SCRIPT = `== scene quay
The ferry is loading.
@wait 100
@ask who Your name?
* Apologise @once
  @set coins += 2
  -> quay
* Pay the fare @if coins >= 5 and who != "Bo"
  @set coins -= 5
  -> deck
* Leave
  You go.
  -> home
== scene deck
Gulls.
More gulls.
-> away
== ending home
Home.
== ending away
Away.
`;

function compile(script = SCRIPT, others = {}) {
  const files = exampleProject({ "project.yaml": SETTINGS, "scenes/story.story": script, ...others });
  const texts = new Map(
    [...files.texts].filter(([path]) => !path.endsWith(".story") || path === "scenes/story.story"),
  );
  const compiler = new Compiler([], { remembersIds: true });
  const project = compiler.compile({ ...files, texts });
  return {
    ...project,
    story: new Story(project.program),
    strings: applyChanges(texts, compiler.recordIds()).get("strings.csv"),
  };
}

function run(route, script?, others?) {
  const { story, declarations } = compile(script, others);
  const { results, coverage } = finish(runTests(story, declarations, [["routes/a.yaml", route]]));
  return { ...results[0]!, coverage };
}

function play(start) {
  const { story } = compile();
  const { game } = startAt(story, start);
  return { story, game, start: { to: startOf(game).to, moves: movesOf(game) } };
}

const ON_DECK = { choose: [1, 1], to: { node: "deck", at: 2 } };

test("a recorded route is readable, and replays to the same line with typed answers and values set by hand", () => {
  const { story } = compile();
  const game = Game.start(story);
  for (const input of [
    { type: "set", values: { coins: 6 } },
    { type: "next" },
    { type: "next" },
    { type: "answer", text: "Jo: #1" },
    { type: "choose", index: 1 },
    { type: "next" },
  ] as const)
    expect(game.act(input)).toBe(true);
  const route = recordRoute(story, { moves: movesOf(game) }, ["coins == 1", 'who == "Jo: #1"']);
  expect(route).toMatch(/- \{ in: quay, choose: Pay the fare, id: .+ \}\n/);
  const { failure, start } = run(route);
  expect(failure).toBeUndefined();
  const { prompt, run: replayed } = startAt(story, start).game.moment;
  expect([prompt.place, replayed.get("who")]).toEqual([{ node: "deck", at: 2 }, "Jo: #1"]);
});

test("a route survives rewording, reordering and renames", () => {
  const { story, start } = play(ON_DECK);
  const route = recordRoute(story, start, ["coins == 0", "visits(quay) == 2"]);
  const reworded = SCRIPT.replace("Pay the fare", "Pay the whole fare")
    .replace("More gulls", "Yet more gulls")
    .replace("* Apologise", "* Hum\n  -> home\n* Apologise");
  expect(run(route, reworded, { "strings.csv": compile().strings }).failure).toBeUndefined();
  const renamed = {
    "project.yaml": `${SETTINGS.replace("quay", "dock").replace("coins", "gold")}renamed:\n  scenes: { quay: dock }\n  variables: { coins: gold }\n`,
  };
  expect(
    run(route, SCRIPT.replaceAll("quay", "dock").replaceAll("coins", "gold"), renamed).failure,
  ).toBeUndefined();
});

test.each([
  ["steps:\n  - choose: pay the  fare", 3, '"Pay the fare" cannot be taken: needs coins >= 5; coins is 3.'],
  ["steps:\n  - choose: Apologise\n  - choose: Apologise", 4, "only once"],
  ["steps:\n  - { in: deck, choose: Leave }", 3, 'a choice in "quay", of "Apologise" or "Leave"'],
  ["steps:\n  - choose: Apologise\n  - expect: coins > 5", 4, "Expected coins > 5, but coins is 5."],
  ["steps:\n  - expect: coin > 5", 3, "coin"],
  ["steps:\n  - expect: visits(nowhere) == 0", 3, 'No scene is called "nowhere"'],
  ["steps:\n  - see: Gulls.", 3, 'Expected to see "Gulls."'],
  ["steps:\n  - choose: Leave\nending: away", 4, 'play reached the ending "home"'],
  ["steps:\n  - chose: Leave", 3, "chose"],
])("a route that leaves the path says where and why: %s", (text, line, message) => {
  expect(run(`format: 1\n${text}\n`).failure).toMatchObject({
    line,
    message: expect.stringContaining(message),
  });
});

test("a route of a newer format fails, and is a warning in the project", () => {
  expect(run("format: 2\nsteps: 7\n").failure?.message).toContain("format 2");
  expect(compile(SCRIPT, { "routes/a.yaml": "format: 2\n" }).diagnostics).toMatchObject([
    { file: "routes/a.yaml", severity: "warning" },
  ]);
});

test("coverage lists the outermost things that no test comes to", () => {
  const { coverage } = run(
    "format: 1\nsteps: [{ choose: Apologise }, { choose: Pay the fare }]\nending: away\n",
  );
  expect(coverage).toMatchObject({ scenes: [3, 4], options: [2, 3], lines: [4, 6] });
  expect(coverage.uncovered.map(({ kind, text }) => `${kind} ${text}`)).toEqual([
    "option Leave",
    "scene home",
  ]);
});

test("the timeline names the line behind each change, steps back, and explains hidden options", () => {
  const { story, start } = play(ON_DECK);
  const { entries, path } = timelineOf(story, start)!;
  expect(entries.map(({ text, place }) => `${place.at} ${text}`)).toEqual([
    "0 quay",
    "4 Apologise",
    "5 coins: 3 → 5",
    "0 quay",
    "7 Pay the fare",
    "8 coins: 5 → 0",
    "0 deck",
  ]);
  expect(path).toEqual(["quay", "deck"]);

  const back = play({ moves: movesUpTo(start.moves!, entries[4]!.turn) });
  expect([back.game.moment.prompt.type, back.game.moment.run.get("coins")]).toEqual(["choice", 5]);
  expect(timelineOf(story, back.start)!.hidden).toMatchObject([
    { text: "Apologise", reason: expect.stringContaining("once") },
  ]);
  expect(timelineOf(compile(SCRIPT.replace(">= 5", ">= 6")).story, start)).toBeUndefined();
});

test("the preview follows a route through thousands of lines without a choice", () => {
  const lines = "And on.\n".repeat(3500);
  const { story } = compile(`== scene quay\n${lines}* Rich\n  @set coins = 9\n* Poor\n${lines}Here.\n@end\n`);
  const { game, forced } = startAt(story, { choose: [1], to: { node: "quay", at: 7004 } });
  expect([forced, game.moment.prompt.place.at, game.moment.run.get("coins")]).toEqual([false, 7004, 9]);
});
