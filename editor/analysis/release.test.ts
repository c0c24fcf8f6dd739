import { expect, test } from "vitest";
import { compileProject } from "#compiler";
import { Game, startAt, startOf } from "#game";
import type { Plugin } from "#schemas";
import { Story } from "#vm";
import { auditStory } from "./audit/audit.ts";
import { checkPacing } from "./audit/pacing.ts";
import { finish } from "./finish.ts";
import { checkSaves } from "./saves.ts";
import { survey } from "./simulation/survey.ts";
import { recordRoute } from "./tests/record.ts";
import { runRoute } from "./tests/run-tests.ts";

const SETTINGS = "format: 1\ntitle: T\nstart: a\nvariables:\n  n: { start: 0, min: 0, max: 9 }\n";

const PUZZLES: Plugin = {
  name: "puzzles",
  puzzles: ["rhyme", "haiku"].map((id) => ({
    id,
    label: id,
    summary: id,
    schema: { type: "object" },
    starter: {},
    context: () => undefined,
    build: (file: { theme: string; best?: string }) => ({
      config: file.theme,
      outcomes: [{ label: "Done", sets: [{ variable: "poem.grade", value: file.best ?? "S" }] }],
    }),
  })),
};

function compile(script, others = {}) {
  const texts = new Map<string, string>(
    Object.entries({
      "project.yaml": SETTINGS,
      "cast.yaml": "mara: { name: Mara }\n",
      "scenes/a.story": script,
      ...others,
    }),
  );
  return compileProject({ texts, assets: new Map() }, [PUZZLES]);
}

const RELEASED =
  "== scene a\nOne.\nTwo.\n@call b\n-> c\n== scene b\nInside.\n== scene c\nThree.\n-> z\n== ending z\nEnd.\n";

function risks(script, others?) {
  const report = checkSaves(compile(RELEASED).program, compile(script, others).program);
  return report.risks.map(({ outcome, scene, place }) => `${outcome} ${scene} ${place}`);
}

test("the save check lists each place that would restart or be refused, and no other", () => {
  expect(risks(RELEASED.replace("One.", "Zero.\nOne."))).toEqual([]);
  expect(risks(RELEASED.replace("Two.\n", ""))).toEqual(['restarts a "Two."']);
  expect(risks(RELEASED.replace("@call b\n", ""))).toEqual(["restarts a @call b"]);
  expect(risks(RELEASED.replace("Inside.", "Quite other words."))).toEqual(['restarts b "Inside."']);
  expect(risks(RELEASED.replace("-> c", "-> z").replace("== scene c\nThree.\n-> z\n", ""))).toEqual([
    'refused c "Three."',
  ]);
  const other = compile(RELEASED, { "project.yaml": "format: 1\ntitle: U\nstart: a\n" });
  expect(checkSaves(compile(RELEASED).program, other.program)).toMatchObject({
    formerId: "T",
    lostVariables: ["n"],
    places: 6,
  });
});

test("the audit distrusts statuses, and finds the next item that waits for nothing", () => {
  const script = `== scene a\n@status done\nFine.\n-> b\n== scene b\n@status done\n// TODO: more\n@background nowhere\nLorem ipsum.\n-> nope
== scene c\n@status idea\nOne two three.\n-> z\n== ending z\nEnd.\n`;
  const plan = `format: 1
items:
  party: { after: [b], words: 100 }
  act: { status: done, scenes: [a, unwritten], after: [party] }
  egg: { after: [hen] }
  hen: { after: [egg] }
  c: { words: 3, after: [a] }
`;
  const project = compile(script, { "plan.yaml": plan });
  const { items, next, untracked } = auditStory(project, project.files.texts);
  expect(Object.fromEntries(items.map((item) => [item.id, item]))).toMatchObject({
    a: { status: "done", remark: undefined },
    b: {
      status: "draft",
      remark: expect.stringMatching(/a TODO, placeholder text, missing art or sound and an error/),
    },
    c: { status: "idea", words: 3, remark: expect.stringContaining("looks finished") },
    party: { waitsFor: ["b"], target: 100 },
    act: { status: "draft", words: 1, remark: expect.stringContaining('no scene "unwritten"') },
    egg: { remark: expect.stringContaining("after itself") },
  });
  expect([next?.id, untracked]).toEqual(["c", 1]);
});

function breaches(body, rules) {
  const { program, chapters } = compile(
    `== scene a\n${body}\n-> z\n== scene chat\n@with mara\nHi.\n== ending z\n`,
    {
      "puzzles/r.yaml": "type: rhyme\ntitle: R\ntheme: sea\n",
      "puzzles/copy.yaml": "type: rhyme\ntitle: Copy\ntheme: sea\n",
      "puzzles/h.yaml": "type: haiku\ntitle: H\ntheme: sky\nbest: A\n",
    },
  );
  return finish(checkPacing(new Story(program), rules, chapters)).map(
    ({ rule, place }) => `${rule} ${place?.at}`,
  );
}

test("each pacing rule is checked only when it is on, and only fires past its limit", () => {
  const puzzles = (names) =>
    [...names].map((name) => (name === "-" ? "A.\nB.\nC." : `@puzzle ${name} for mara`)).join("\n");
  expect(breaches(puzzles("rrrr"), {})).toEqual([]);
  expect(breaches(`${puzzles("rh")}\n@puzzle copy for mara`, { distinct_puzzles: true })).toEqual([
    "distinct_puzzles 3",
  ]);
  expect(breaches(puzzles("rhr-h"), { puzzles_in_a_row: 3 })).toEqual([]);
  expect(breaches(puzzles("rhrh"), { puzzles_in_a_row: 3 })).toEqual(["puzzles_in_a_row 4"]);
  expect(breaches(puzzles("rrrh"), { rotate_puzzles: true })).toEqual([]);
  expect(breaches(puzzles("rrhrr"), { rotate_puzzles: true })).toEqual(["rotate_puzzles 5"]);

  const droughts = (chapters, kind) =>
    breaches(chapters.join("\n@set n += 1\n"), {
      chapter: "n",
      droughts: { [kind]: 2 },
      beats: { joke: ["chat"] },
    }).length;
  for (const [kind, relief] of [
    ["character_scene", "@call chat"],
    ["joke", "@call chat"],
    ["top_grade", puzzles("r")],
    ["new_puzzle_type", puzzles("h")],
  ]) {
    expect(droughts(["A.", "B.", relief, "C."], kind), kind).toBe(0);
    expect(droughts(["A.", "B.", "C.", relief], kind), kind).toBe(1);
  }
  expect(droughts(["A.", "B.", puzzles("h")], "top_grade")).toBe(1);
});

test("a survey's figures are those that the story's odds give", () => {
  const hundredWords = "word ".repeat(100);
  const { program } = compile(`== scene a\n${hundredWords}\n* Up\n  @set n += 4\n* Stay\n@draw guests\n-> z
== scene often\n@pool guests\n@weight 3\n== scene seldom\n@pool guests\n== ending z\n`);
  const { stats, minutes, arrivals, visits, checkpoints } = finish(
    survey(new Story(program), { runs: 2000, variables: ["n"] }),
  );
  expect(checkpoints).toEqual([0, 1]);
  expect(stats[0]!.spreads.map(([low, , high]) => [low, high])).toEqual([
    [0, 0],
    [0, 4],
  ]);
  expect(new Set(minutes)).toEqual(new Set([34 / 60]));
  const { counts } = arrivals.find(({ node }) => node === "often")!;
  expect(counts[1]! / 2000).toBeCloseTo(0.75, 1);
  expect(Object.fromEntries(visits)).toEqual({
    a: 2000,
    often: counts[1],
    seldom: 2000 - counts[1]!,
    z: 2000,
  });
});

test("a puzzle that was really played keeps its result in a route test, and when the preview reopens", () => {
  const { program, declarations } = compile(
    "== scene a\n@puzzle r for mara\n* On\n  -> z\n== ending z\nEnd.\n",
    {
      "project.yaml": `${SETTINGS}stats:\n  trust: 0\n`,
      "puzzles/r.yaml": "type: rhyme\ntitle: R\ntheme: sea\n",
    },
  );
  const story = new Story(program);
  const game = Game.start(story);
  const gains = [{ stat: "trust", reader: 7, others: 0 }];
  game.act({
    type: "solve",
    outcome: { label: "My poem", sets: [{ variable: "poem.score", value: 63 }], gains },
  });
  game.act({ type: "choose", index: 0 });
  const start = startOf(game);
  expect(startAt(story, start).game.moment.run.get("poem.score")).toBe(63);
  const route = recordRoute(story, start, ["poem.score == 63 and mara.trust == 7"]);
  expect(runRoute(story, declarations, ["routes/a.yaml", route]).failure).toBeUndefined();
});
