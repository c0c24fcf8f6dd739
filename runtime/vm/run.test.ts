import { describe, expect, test } from "vitest";
import { compileProject, exampleProject } from "#compiler";
import { Story, personaOf, plainText, restoreRun, saveRun } from "./index.ts";

const FILES = {
  "project.yaml": `format: 1
title: T
start: start
variables:
  n: { start: 3, min: -9, max: 9 }
  big: 2147483647
  rate: { start: 0.1, decimal: true }
  weather: { one_of: [clear, Rain] }
  name: { start: Ash, max_length: 4 }
  note: ""
stats:
  trust: { max: 10, levels: { cold: 0, old_friend: 5 } }
`,
  "cast.yaml": `mara: { name: Mara, pronouns: she/her, stats: { trust: 6 } }
kit: { name: Kit, presentations: { nonbinary: {}, masculine: { name: Kristof } } }
you: { name: Ash, player: true, pronouns: xe/xem/xyr }
`,
};

function compile(script, files = {}) {
  const text = script.startsWith("==") ? script : `== scene start\n${script}`;
  const { program, diagnostics } = compileProject(
    exampleProject({ ...FILES, "scenes/main.story": text, ...files }),
  );
  expect(diagnostics.filter(({ severity }) => severity === "error")).toEqual([]);
  return program;
}

function transcript(story, choices, seed, reloads) {
  let run = story.start({ seed });
  const lines = [];
  for (let made = 0; ;) {
    let event = run.next();
    if (reloads && event.type !== "direction" && event.type !== "error") {
      run = restoreRun(story, JSON.parse(JSON.stringify(saveRun(run)))).run;
      event = run.current();
    }
    if (event.type === "line") lines.push(plainText(event.spans));
    if (event.type === "ending") lines.push(`ending ${event.id}`);
    if (event.type === "error") lines.push(`${event.code} in ${event.place.node}+${event.place.at}`);
    if (event.type === "end" || event.type === "error") return lines;
    if (event.type !== "choice") continue;
    lines.push(
      event.options
        .map(({ spans, index }) => (index === undefined ? `(${plainText(spans)})` : plainText(spans)))
        .join("|"),
    );
    if (made === choices.length) return lines;
    run.choose(choices[made++] - 1);
  }
}

/** Plays from memory, from JSON, and with a save and a load at every line. All three must agree. */
function play(script, choices = [], { seed = 1, files } = {}) {
  const program = compile(script, files);
  const lines = transcript(new Story(program), choices, seed, false);
  expect(transcript(new Story(JSON.parse(JSON.stringify(program))), choices, seed, false)).toEqual(lines);
  expect(transcript(new Story(program), choices, seed, true)).toEqual(lines);
  return lines;
}

test.each([
  ["{{1 + 2 * 3}} {{(1 + 2) * 3}} {{7 - 2 - 1}} {{-n * 2}}", "7 9 4 -6"],
  ["{{-7 / 2}} {{7 / 2}} {{-7 % 3}} {{7.0 / 2}} {{-1 / 2}}", "-3 3 -1 3.5 0"],
  ["{{not n == 3 or true and false}} {{rate + 0.2 == 0.3}}", "false true"],
  ['{{min(n, 1, 2)}} {{max(n, 1)}} {{name + "!" + n}}', "1 3 Ash!3"],
  ["@set n += 50\n@set big += 1\n{{n}} {{big}}", "9 2147483647"],
  ["{{big * big}} {{-(big * big) - 2}}", "4611686014132420609 -4611686014132420611"],
  [
    "{{big * 1103515245 % 1000003}} {{big * big * big / (big * big)}}",
    `${(2147483647n * 1103515245n) % 1000003n} 2147483647`,
  ],
  ["{{big * big + 1 > big * big}} {{max(big * big, 1) - big * big == 0}}", "true true"],
  ["@set n = big * big * big\n@set big = -big * big\n{{n}} {{big}}", "9 -2147483648"],
  ["@set N -= 1 - 50\n{{n}}", "9"],
  ['@set name = "Ame\u0301lie"\n{{name}}', "Ame\u0301l"],
  ['@set weather = rain\n{{weather}} {{RAIN == weather}} {{weather != "clear"}}', "Rain true true"],
  ['@set note = "[b]{{n}}</script>"\n{{note}} [x] [i]a[/i][br]\\[b]', "[b]{{n}}</script> [x] a\n[b]"],
  ["{{if n > 5}}a{{else if n > 2}}b{{if true}}c{{end}}{{else}}d{{end}}.", "bc."],
  ["{{mara.trust|level|cap}} {{mara.trust >= old_friend}} {{kit.trust}}", "Old friend true 0"],
  ["mara: {{char}} {{char.pronoun.reflexive|upper}}", "Mara HERSELF"],
  [
    "{{kit.pronoun.subject|cap|verb is}} {{kit|verb is}} {{mara.pronoun.subject|verb tries}}",
    "They are Kit is she tries",
  ],
  [
    "{{kit.pronoun.subject|verb tries}}, {{kit.pronoun.subject|verb doesn't}}, {{kit.pronoun.subject|verb watches}}, {{kit.pronoun.subject|verb 's/'ve}}",
    "they try, they don't, they watch, they've",
  ],
  ["@set kit.presentation = masculine\n{{kit}} {{kit.pronoun.object}}", "Kristof him"],
  ['@set you.name = "Jo"\n{{you}} {{you.pronoun.independent}}', "Jo xyrs"],
  ["See http://example.org // here", "See http://example.org // here"],
])("%j shows %j", (script, text) => {
  expect(play(script)).toEqual([text]);
});

test("markup becomes styled spans", () => {
  const { spans } = new Story(compile("a[i]b[pause 300][speed 2]c[/i]")).start().next();
  expect(spans).toEqual([
    { text: "a" },
    { text: "b", italic: true },
    { text: "", italic: true, pause: 300 },
    { text: "c", italic: true, speed: 2 },
  ]);
});

describe("choices", () => {
  test("--- parts two choices, and a comment or a blank line does not", () => {
    expect(play("* A\n\n// Note\n* B\n---\n* C\nEnd", [1, 1])).toEqual(["A|B", "C", "End"]);
  });

  test("a locked option is shown but not counted, and alone it makes no choice", () => {
    expect(play("* A @if n > 5 @locked\n* B\n  Took B\n---\n* C @if n > 5 @locked\nEnd", [1])).toEqual([
      "(A)|B",
      "Took B",
      "End",
    ]);
  });

  test("@once is used up only when its condition holds", () => {
    const script =
      "Late @once @if visits(start) > 1\n* A @once\n* B @once\n-> start @if visits(start) < 3\nEnd";
    expect(play(script, [2, 1])).toEqual(["A|B", "Late", "A", "End"]);
  });

  test("the first branch that holds is taken", () => {
    expect(play("@if n > 5\n  A\n@else if n > 2\n  B\n@else if n > 1\n  C\n@else\n  D\nEnd")).toEqual([
      "B",
      "End",
    ]);
  });
});

test("calls come back, and a jump abandons them", () => {
  const script =
    "@call a\nBack\n@call b\nNever\n== scene a\nIn a\n@return\nNever\n== scene b\n-> c\n== scene c\nIn c";
  expect(play(script)).toEqual(["In a", "Back", "In c"]);
});

test("a called ending ends the game, and @end gives no ending", () => {
  expect(play("@call e\nNever\n== ending e\nBye")).toEqual(["Bye", "ending e"]);
  expect(play("-> e\n== ending e\n@end")).toEqual([]);
});

test("endings are tried by priority, then by path in code-point order, and the fallback last", () => {
  const files = {
    "scenes/\u{1F600}.story": "== ending astral\n@when n == 3\n",
    "scenes/\uff21.story":
      "== ending wide\n@when n == 3\n== ending plain\n@priority 1\n== ending first\n@priority 5\n@when n == 4\n",
  };
  const ending = (value) => play(`@set n = ${value}\n-> ending`, [], { files });
  expect([3, 4, 5].flatMap(ending)).toEqual(["ending wide", "ending first", "ending plain"]);
});

describe("pools", () => {
  const BIRDS =
    "@draw birds\n@end\n== scene gull\n@pool birds\n@weight n\nGull\n== scene tern\n@pool birds\nTern\n== scene auk\n@pool birds\n@priority 101\nAuk";
  const gullShare = (files) => {
    const story = new Story(compile(BIRDS, files));
    const birds = Array.from({ length: 2000 }, (_, seed) => plainText(story.start({ seed }).next().spans));
    expect(birds).not.toContain("Auk");
    return birds.filter((bird) => bird === "Gull").length / birds.length;
  };

  test("a draw follows the weights of the lowest priority, even for seeds in a row", () => {
    expect(gullShare()).toBeCloseTo(0.75, 1);
  });

  test("a table's weights win, and its first condition that holds wins over its plain weight", () => {
    expect(
      gullShare({ "tables/birds.csv": "Scene;Weight;weather == rain;n == 3\ntern;1;0;9\n" }),
    ).toBeCloseTo(0.25, 1);
  });

  test("a date is offered by its title, once, and an empty pool does nothing", () => {
    const script =
      "@offer dates\n@offer dates\n@offer dates\nEnd\n== date a\n@title Tea with {{char}}\n@with mara\n== date B";
    expect(play(script, [1, 1])).toEqual(["Tea with Mara|B", "B", "End"]);
  });
});

test("the dice depend on the seed alone, and fall the same in a silent run", () => {
  const script =
    "{{random(1, 1000)}}\n* {{random(1, 1000)}} @if random(1, 2) > 0\n@set big = random(1, 100000)\n{{big}}";
  const lines = play(script, [1], { seed: 7 });
  expect(play(script, [1], { seed: 8 })).not.toEqual(lines);

  const run = new Story(compile(script)).start({ seed: 7, canSave: false });
  expect(run.skipToChoice()).toBe(1);
  run.choose(0);
  expect(run.skipToChoice()).toBe(0);
  expect(String(run.get("big"))).toBe(lines[2]);
});

test.each([
  ["A\n@set n = 1 / (n - 3)", ["A", "divide-by-zero in start+2"]],
  ["{{1 % (n - 3)}}", ["divide-by-zero in start+1"]],
  ["-> start @if n == 3\n@end", ["endless-loop in start+1"]],
  ["@call start", ["limit in start+1"]],
])("%j stops with its place", (script, lines) => {
  expect(play(script)).toEqual(lines);
});

test("a copy and its original do not affect each other", () => {
  const run = new Story(compile("* A @once\n  @set n = 9\n* B\n-> start")).start();
  run.next();
  const copy = run.copy();
  copy.choose(0);
  expect(copy.next().options).toHaveLength(1);
  expect([run.get("n"), run.visits("start"), run.current().options.length]).toEqual([3, 1, 2]);
});

test("an answer is cut to its variable's length, and a blank one changes nothing", () => {
  const run = new Story(compile("@ask name Who?\n@ask name\n{{name}}")).start();
  for (const answer of [" Robin ", " "]) {
    run.next();
    run.answer(answer);
  }
  expect(plainText(run.next().spans)).toBe("Robi");
});

describe("rounding, counting and a project's own directives", () => {
  const withSettings = (more) => ({ "project.yaml": FILES["project.yaml"] + more });

  test("rounding gives whole numbers", () => {
    const script = "@set n = round(rate * 25)\n{{n}} {{floor(-rate)}} {{ceil(-rate)}} {{ceil(rate) / 2}}";
    expect(play(script)).toEqual(["3 -1 0 0"]);
  });

  test("phrases agree with a number in the project's language", () => {
    const forms = String.raw`one "# a" few "\# #|" other "o"`;
    const script = [1, 3, 21, 1.5].map((n) => `{{${n}|plural ${forms}}}/{{${n}|ordinal ${forms}}}`).join(" ");
    expect(play(script)).toEqual(["1 a/1 a o/# 3| o/21 a o/o"]);
    expect(play(script, [], { files: withSettings("language: ru\n") })).toEqual(["1 a/o # 3|/o 21 a/o o/o"]);
  });

  test("a character's name can follow a variable", () => {
    const files = { "cast.yaml": "kit: { name_from: Name }" };
    const run = new Story(compile('@set name = "Jo"\n{{kit|verb is}} here.', files)).start({ seed: 1 });
    expect(plainText(run.next().spans)).toBe("Jo is here.");
    expect(personaOf(run.machine.linked.character("kit"), (name) => run.get(name)).name).toBe("Jo");
  });

  test("a declared directive passes its text on", () => {
    const files = withSettings("directives:\n  fadeOut: Dims the page.\n");
    const run = new Story(compile("@fadeout no @if n > 5\n@FadeOut {{n}} s", files)).start({ seed: 1 });
    expect(run.next()).toMatchObject({ type: "direction", name: "fadeOut", args: { text: "3 s" } });
  });

  test.each([
    ['{{n|plural one "a"}}', ""],
    ['{{n|plural some "a" other "b"}}', ""],
    ['{{name|plural other "a"}}', ""],
    ["{{round(1, 2)}}", ""],
    ["Hello.", "directives:\n  show: Mine.\n"],
  ])("%s %s is an error", (line, more) => {
    const files = { ...FILES, ...withSettings(more), "scenes/main.story": `== ending start\n${line}` };
    expect(compileProject(exampleProject(files)).diagnostics).toMatchObject([{ severity: "error" }]);
  });
});
