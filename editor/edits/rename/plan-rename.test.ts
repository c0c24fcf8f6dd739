import { describe, expect, test } from "vitest";
import { Compiler, compileProject, exampleProject } from "#compiler";
import { applyChanges } from "#schemas";
import { Story, restoreRun, saveRun } from "#vm";
import { findUses, planRename } from "../index.ts";

const FILES = {
  "project.yaml": `format: 1
title: quay
start: quay # first
variables:
  # What is in the purse.
  coins: { start: 3, min: 0, max: 9 }
  trust: 7
  weather: { start: clear, one_of: [clear, rain] }
  nickname: Ash
stats:
  trust: 0
player:
  presets:
    Usual: { mara: feminine }
`,
  "cast.yaml": `mara: # the pilot
  name: Mara
  presentations: { feminine: {} }
  stats: { trust: 2 }
ivo: { name: Ivo }
`,
  "scenes/a.story": `// mara counts coins on the quay.
== scene quay
@with mara
@show mara
@set trust += 1
@set mara.trust += coins
MARA: Yes.
mara: Yes.
mara: {{coins}} coins, says mara, on the quay. I trust {{char.trust}}.
@draw crowd
* Wait @once
  @call booth
  -> Quay
* Board @if coins > 1 and visits(quay) > 0
  -> deck
== scene booth
@pool crowd
{{mara}}
== ending deck
Gone.
`,
  "layout.csv": 'Node;x;y\n"Booth";1;2\nquay;3;4\n',
  "tables/crowd.csv": 'node,weight,"nickname == ""coins"" and coins > mara.trust"\nbooth,2,3\n',
  "tables/gifts.csv": "Gifts\nCharacter,likes\n mara ,mara\n",
  "assets/cast/mara/calm.png": "1",
  "assets/packs/ink/cast/Mara/calm.png": "1",
  "assets/cast/maras/calm.png": "1",
};

function rename(files, kind, from, to, plugins = []) {
  const compiler = new Compiler(plugins);
  const plan = planRename({ project: compiler.compile(files), compiler, plugins }, { kind, from, to });
  const moved = new Map(plan.moves.map(({ file, newFile }) => [file, newFile]));
  const assets = new Map([...files.assets].map(([file, version]) => [moved.get(file) ?? file, version]));
  return { texts: applyChanges(files.texts, plan.changes), assets };
}

/** The lines that a rename changed or added, outside strings.csv. */
function newLines(before, after) {
  return [...after.texts]
    .filter(([file]) => file !== "strings.csv")
    .flatMap(([file, text]) =>
      text.split("\n").filter((line) => !before.texts.get(file).split("\n").includes(line)),
    );
}

const idsOf = (files) => JSON.stringify(compileProject(files).program.nodes).match(/"l[0-9a-v]{10}"/g);
const errorsOf = (files) => compileProject(files).diagnostics.filter(({ severity }) => severity === "error");
const project = exampleProject(FILES);

describe("every use changes, no prose does, and lines keep their ids", () => {
  test.each([
    [
      "scene",
      "quay",
      "pier",
      [
        "start: pier # first",
        "renamed:",
        "  scenes: { quay: pier }",
        "== scene pier",
        "  -> pier",
        "* Board @if coins > 1 and visits(pier) > 0",
        "pier;3;4",
      ],
    ],
    [
      "scene",
      "BOOTH",
      "kiosk",
      [
        "renamed:",
        "  scenes: { booth: kiosk }",
        "  @call kiosk",
        "== scene kiosk",
        '"kiosk";1;2',
        "kiosk,2,3",
      ],
    ],
    [
      "variable",
      "coins",
      "gold",
      [
        "  gold: { start: 3, min: 0, max: 9 }",
        "renamed:",
        "  variables: { coins: gold }",
        "@set mara.trust += gold",
        "mara: {{gold}} coins, says mara, on the quay. I trust {{char.trust}}.",
        "* Board @if gold > 1 and visits(quay) > 0",
        'node,weight,"nickname == ""coins"" and gold > mara.trust"',
      ],
    ],
    [
      "stat",
      "trust",
      "faith",
      [
        "  faith: 0",
        "renamed:",
        "  stats: { trust: faith }",
        "  stats: { faith: 2 }",
        "@set mara.faith += coins",
        "mara: {{coins}} coins, says mara, on the quay. I trust {{char.faith}}.",
        'node,weight,"nickname == ""coins"" and coins > mara.faith"',
      ],
    ],
    [
      "character",
      "mara",
      "zoë",
      [
        "    Usual: { zoë: feminine }",
        "renamed:",
        "  characters: { mara: zoë }",
        "zoë: # the pilot",
        "@with zoë",
        "@show zoë",
        "@set zoë.trust += coins",
        "zoë: Yes.",
        "zoë: Yes.",
        "zoë: {{coins}} coins, says mara, on the quay. I trust {{char.trust}}.",
        "{{zoë}}",
        'node,weight,"nickname == ""coins"" and coins > zoë.trust"',
        " zoë ,mara",
      ],
    ],
    ["scene", "deck", "Deck", ["  -> Deck", "== ending Deck"]],
  ])("%s %s to %s", (kind, from, to, lines) => {
    const after = rename(project, kind, from, to);
    expect(newLines(project, after).sort()).toEqual(lines.toSorted());
    expect(errorsOf(after)).toEqual([]);
    expect(idsOf(after)).toEqual(idsOf(project));
  });
});

test("a character's sprites move in every art pack", () => {
  expect([...rename(project, "character", "mara", "zoe").assets.keys()]).toEqual([
    "assets/cast/zoe/calm.png",
    "assets/packs/ink/cast/zoe/calm.png",
    "assets/cast/maras/calm.png",
  ]);
});

test("a name that YAML would read as nothing is quoted", () => {
  expect(compileProject(rename(project, "scene", "quay", "null")).program.start).toBe("null");
});

test("a save outlives a run of renames, with its values, visits and used options", () => {
  const toChoice = (run) => {
    for (let event = run.next(); event.type !== "choice";) event = run.next();
  };
  const run = new Story(compileProject(project).program).start({ seed: 1 });
  toChoice(run);
  run.choose(0);
  toChoice(run);

  let files = project;
  const steps = [
    "scene quay pier",
    "scene pier dock",
    "stat trust faith",
    "character mara zoe",
    "variable coins gold",
  ];
  for (const step of steps) files = rename(files, ...step.split(" "));
  const restored = restoreRun(new Story(compileProject(files).program), saveRun(run));
  expect(restored.resumed).toBe("exactly");
  expect(restored.run.next().options).toHaveLength(1);
  expect([restored.run.get("zoe.faith"), restored.run.get("trust"), restored.run.visits("dock")]).toEqual([
    8, 9, 2,
  ]);
});

test("earlier names lead straight to the present one, which is never listed itself", () => {
  const renamed = (files) => compileProject(files).settings.renamed.scenes;
  const twice = rename(rename(project, "scene", "quay", "pier"), "scene", "pier", "dock");
  expect(renamed(twice)).toEqual({ quay: "dock", pier: "dock" });
  expect(renamed(rename(twice, "scene", "dock", "quay"))).toEqual({ pier: "quay", dock: "quay" });
});

test.each([
  ["scene quay DECK", {}, 'already a scene called "deck"'],
  ["scene qauy pier", {}, 'No scene is called "qauy". Did you mean "quay"?'],
  ["scene quay 2nd", {}, "cannot be a name"],
  ["scene quay ending", {}, "a word of the language"],
  ["variable coins end", {}, "a word of the language"],
  ["variable coins rain", {}, "already a value of weather"],
  ["variable coins ivo", {}, 'already a character called "ivo"'],
  ["stat trust name", {}, "a word of the language"],
  ["character mara coins", {}, 'already a variable called "coins"'],
  ["character mara fade", {}, "a word of the language"],
  ["character mara maras", {}, "already a sprite at assets/cast/maras/calm.png"],
  [
    "scene quay pier",
    { "scenes/b.story": "== scene b\n@if coins >\n  -> quay\n" },
    "line 2 of scenes/b.story",
  ],
  [
    "variable coins gold",
    { "scenes/b.story": "== scene b\n@set nope = coins\n" },
    "line 2 of scenes/b.story",
  ],
  ["scene quay pier", { "scenes/b.story": "== scene quay\nTwice.\n" }, "line 1 of scenes/b.story"],
  ["scene quay pier", { "cast.yaml": "mara: [\n" }, "of cast.yaml"],
  ["scene quay pier", { "project.yaml": "format: 99\n" }, "of project.yaml"],
])("%s is refused", (request, files, message) => {
  expect(() => rename(exampleProject({ ...FILES, ...files }), ...request.split(" "))).toThrow(message);
});

test("an error that hides no use does not stand in the way", () => {
  const files = exampleProject({
    ...FILES,
    "scenes/b.story": "== scene b\n@if coins >\nnobody: The quay.\n-> quay\n",
  });
  expect(rename(files, "scene", "quay", "pier").texts.get("scenes/b.story")).toContain("The quay.\n-> pier");
});

test("a plugin's uses are found and renamed", () => {
  const file = "routes/rich.txt";
  const plugin = {
    name: "routes",
    findUses: ({ files, inFormula }) =>
      inFormula(files.texts.get(file)).map((range) => ({ file, ...range, use: "read" })),
  };
  const files = exampleProject({ ...FILES, [file]: "1 < coins" });
  const uses = findUses(compileProject(files), [plugin], { kind: "variable", id: "coins" });
  expect(uses.map((use) => use.file)).toEqual([
    "project.yaml",
    file,
    ...Array(3).fill("scenes/a.story"),
    "tables/crowd.csv",
  ]);
  expect(rename(files, "variable", "coins", "gold", [plugin]).texts.get(file)).toBe("1 < gold");
});

test("a character's name_from follows its variable", () => {
  const before = exampleProject({
    ...FILES,
    "cast.yaml": `${FILES["cast.yaml"]}guest: { name_from: nickname }\n`,
  });
  const after = rename(before, "variable", "nickname", "alias");
  expect(after.texts.get("cast.yaml")).toContain("guest: { name_from: alias }");
  expect(errorsOf(after)).toEqual([]);
});

describe("values, levels and expressions", () => {
  const files = exampleProject({
    "project.yaml": `format: 1
title: T
start: start
variables:
  weather: { start: rain, one_of: [clear, rain] }
  forecast: { one_of: [clear, rain] }
  music: { one_of: [rain, none] }
  saw: { seen: start }
stats:
  trust: { max: 9, levels: { wary: 0, close: 5 } }
`,
    "cast.yaml": "mara: { name: Mara, expressions: [wary, calm] }\nivo: { name: Ivo, expressions: [wary] }\n",
    "scenes/main.story": `== ending start
@set forecast = weather
@show mara
mara (wary): It may rain. @if "rain" == forecast and music == rain
ivo (wary): Yes. @if ivo.trust > wary
`,
    "routes/wet.yaml":
      'format: 1\nsteps:\n  - set: { weather: rain, music: rain }\n  - expect: "music == rain and weather == rain"\nending: start\n',
    "assets/cast/mara/wary.png": "1",
    "assets/cast/ivo/wary.png": "1",
  });

  test("a value changes in its own list and in those that are copied from it, and a save follows", () => {
    const after = rename(rename(files, "value", "weather.rain", "wet"), "value", "forecast.wet", "null");
    expect(newLines(files, after)).toEqual([
      '  weather: { start: "null", one_of: [clear, "null"], renamed: { rain: "null", wet: "null" } }',
      '  forecast: { one_of: [clear, "null"], renamed: { rain: "null", wet: "null" } }',
      'mara (wary): It may rain. @if "null" == forecast and music == rain',
      '  - set: { weather: "null", music: rain }',
      '  - expect: "music == rain and weather == null"',
    ]);
    const run = new Story(compileProject(files).program).start();
    while (run.next().type !== "line");
    const restored = restoreRun(new Story(compileProject(after).program), saveRun(run));
    expect(restored.run.get("forecast")).toBe("null");
  });

  test("a level and an expression of one name are told apart", () => {
    expect(newLines(files, rename(files, "value", "mara.trust.wary", "shy"))).toEqual([
      "  trust: { max: 9, levels: { shy: 0, close: 5 } }",
      "ivo (wary): Yes. @if ivo.trust > shy",
    ]);
    const after = rename(files, "expression", "mara.wary", "shy");
    expect(newLines(files, after)).toEqual([
      "mara: { name: Mara, expressions: [shy, calm] }",
      'mara (shy): It may rain. @if "rain" == forecast and music == rain',
    ]);
    expect([...after.assets.keys()]).toEqual(
      expect.arrayContaining(["assets/cast/mara/shy.png", "assets/cast/ivo/wary.png"]),
    );
  });

  test.each([
    ["value", "weather.rain", "clear", /already there/],
    ["value", "trust.wary", "music", /already a variable/],
    ["value", "rain", "wet", /as in weather.rain/],
    ["expression", "mara.sad", "low", /There are wary, calm/],
    ["expression", "mara.calm", "at", /word of the language/],
  ])("%s %s to %s is refused", (kind, from, to, message) => {
    expect(() => rename(files, kind, from, to)).toThrow(message);
  });
});
